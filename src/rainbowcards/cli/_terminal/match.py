"""People and bots at one terminal, with their game or championship, and the record that it is saved as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from rainbowcards.engine.errors import GameError, OptionError, RecordError, printable, quoted
from rainbowcards.engine.game import Game
from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import replay, ruleset
from rainbowcards.tables.championship import ROUNDS, Championship, championship_after
from rainbowcards.tables.seat_requests import tidy_text


class Players(BaseModel):
    """Who is playing, and for what. The people have the first seats."""

    model_config = ConfigDict(frozen=True, strict=True)

    people: list[str] = []
    bots: list[str] = []
    open_hands: bool = False
    rounds: int | None = None
    prize: str = ""

    def checked(self, game: str) -> "Players":
        if self.rounds is not None and not ruleset(game).has_championship:
            raise OptionError(f"{game} has no championship")
        if self.rounds not in (None, *ROUNDS):
            raise OptionError(f"a championship has {ROUNDS[0]} or {ROUNDS[1]} rounds, not {quoted(self.rounds)}")
        people = [tidy_text(name, "a name") for name in self.people]
        return self.model_copy(update={"people": people, "prize": tidy_text(self.prize, "the prize")})


class TableField(Players):
    """The `table` field of a record."""

    earlier_rounds: list[dict[str, Any]] = []


def match_record(players: Players, rounds: Sequence[Record]) -> Record:
    """The record of a match's latest round, with its players and earlier rounds, for `Match.from_record`."""
    field = TableField(**dict(players), earlier_rounds=[earlier.to_dict() for earlier in rounds[:-1]])
    return replace(rounds[-1], table=field.model_dump(exclude_defaults=True))


@dataclass(frozen=True)
class Match:
    """A game, or a championship's rounds so far, checked against the rules."""

    players: Players
    games: Sequence[Game]

    @classmethod
    def load(cls, path: Path, deck: dict[str, int] | None = None) -> "Match":
        """Open any record. One that `play` did not save names no players. `deck` is for a record that has none."""
        record = Record.load(path)
        try:
            return cls.from_record(record if deck is None else replace(record, deck=deck))
        except GameError as error:
            raise RecordError(f"{printable(str(path))}: {error}") from error

    @classmethod
    def from_record(cls, record: Record) -> "Match":
        try:
            field = TableField.model_validate(record.table or {})
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, ("table", *problem["loc"])))
            raise RecordError(printable(f'"{where}": {problem["msg"].lower()}')) from error
        present, games = replay(record), []
        if len(field.earlier_rounds) >= (field.rounds or 1):
            raise RecordError("it has more earlier rounds than its championship allows")
        for number, earlier in enumerate(field.earlier_rounds, start=1):
            try:
                games.append(game := replay(earlier))
            except RecordError as error:
                raise RecordError(f"round {number}: {error}") from error
            if game.seat is not None or (game.name, game.players) != (present.name, present.players):
                raise RecordError(f"round {number} must be a finished game of {present.name}, with the same players")
        players = Players(**field.model_dump(exclude={"earlier_rounds"}))
        return cls(players.checked(present.name), [*games, present])

    @property
    def game(self) -> Game:
        return self.games[-1]

    def championship(self, after: int) -> Championship | None:
        """The scores after so many rounds."""
        if self.players.rounds is None:
            return None
        points = [game.view(None).points for game in self.games[:after] if game.seat is None]
        return championship_after(self.players.rounds, after, self.players.prize, self.game.players, points)


def deal_of(game: Game) -> tuple[str, ...]:
    """The chance outcomes before the first move."""
    chance = game.record().chance
    return chance[: len(chance) - sum(len(step.chance) for step in game.steps)]
