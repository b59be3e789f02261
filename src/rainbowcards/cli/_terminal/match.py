"""People and bots at one terminal, with their game or championship, and the record that it is saved as."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from rainbowcards.engine.errors import GameError, OptionError, RecordError, printable, quoted
from rainbowcards.engine.game import Game
from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import new_game, replay, ruleset
from rainbowcards.tables.championship import ROUNDS, Championship, standings, starter
from rainbowcards.tables.seat_requests import tidy_text


class Players(BaseModel):
    """Who is playing, and for what. The people have the first seats."""

    model_config = ConfigDict(frozen=True, strict=True)

    people: list[str] = []
    bots: list[str] = []
    open_hands: bool = False
    rounds: int | None = None
    prize: str = ""

    def checked(self, game: Game) -> "Players":
        if self.rounds is not None and not ruleset(game.name).has_championship:
            raise OptionError(f"{game.name} has no championship")
        if self.rounds not in (None, *ROUNDS):
            raise OptionError(f"a championship has {ROUNDS[0]} or {ROUNDS[1]} rounds, not {quoted(self.rounds)}")
        people = [tidy_text(name, "a name") for name in self.people]
        return self.model_copy(update={"people": people, "prize": tidy_text(self.prize, "the prize")})


class Table(Players):
    """The `table` field of a record."""

    earlier_rounds: list[dict[str, Any]] = []


class Match:
    def __init__(self, company: Players, games: Sequence[Game]) -> None:
        self.company = company.checked(games[-1])
        self._rounds = [(game, game.record()) for game in games]

    @classmethod
    def load(cls, path: Path, seed: int | None = None, deck: dict[str, int] | None = None) -> "Match":
        """From any record. One that `play` did not save has an empty company. `deck` is for a record that has none."""
        record = Record.load(path)
        try:
            return cls._from_record(record if deck is None else replace(record, deck=deck), seed)
        except ValidationError as error:
            problem = error.errors()[0]
            place = ".".join(map(str, ("table", *problem["loc"])))
            raise RecordError(printable(f'{path}: "{place}": {problem["msg"].lower()}')) from error
        except GameError as error:
            raise RecordError(f"{printable(str(path))}: {error}") from error

    @classmethod
    def _from_record(cls, record: Record, seed: int | None) -> "Match":
        table, present = Table.model_validate(record.table or {}), replay(record, seed=seed)
        if len(table.earlier_rounds) >= (table.rounds or 1):
            raise RecordError("it has more earlier rounds than its championship allows")
        games = []
        for number, earlier in enumerate(table.earlier_rounds, start=1):
            try:
                games.append(game := replay(earlier))
            except RecordError as error:
                raise RecordError(f"round {number}: {error}") from error
            if game.seat is not None or (game.name, game.players) != (present.name, present.players):
                raise RecordError(f"round {number} must be a finished game of {present.name}, with the same players")
        return cls(Players(**table.model_dump(exclude={"earlier_rounds"})), [*games, present])

    @property
    def games(self) -> list[Game]:
        return [game for game, _ in self._rounds]

    @property
    def game(self) -> Game:
        return self._rounds[-1][0]

    @property
    def is_over(self) -> bool:
        return self.game.seat is None and len(self._rounds) == (self.company.rounds or 1)

    def championship(self, after: int | None = None) -> Championship | None:
        """The standings now, or `after` so many rounds."""
        if self.company.rounds is None:
            return None
        games = self.games[:after]
        points = [game.view(None).points for game in games if game.seat is None]
        return standings(self.company.rounds, len(games), self.company.prize, self.game.players, points)

    def deal_next_round(self, seed: int | None) -> None:
        opener = self.games[0]
        first = starter(opener.options["first"], len(self._rounds), opener.players)
        seed = None if seed is None else seed + len(self._rounds)
        options: dict[str, Any] = {**opener.options, "first": first}
        game = new_game(opener.name, seed=seed, deck=opener.deck, **options)
        self._rounds.append((game, game.record()))

    def record(self) -> Record:
        """Ctrl-C can stop a game in the middle of a move, so this is made from whole steps alone."""
        game, start = self._rounds[-1]
        steps = game.steps[len(start.moves) :]
        table = Table(**dict(self.company), earlier_rounds=[game.record().to_dict() for game in self.games[:-1]])
        return replace(
            start,
            chance=start.chance + tuple(card for step in steps for card in step.chance),
            moves=start.moves + tuple(str(step.move) for step in steps),
            table=table.model_dump(exclude_defaults=True),
        )
