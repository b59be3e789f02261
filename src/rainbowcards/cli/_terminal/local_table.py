"""A table in this process's memory, at which the terminal is the only device."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.cli._terminal.match import Match, Players, deal_of, match_record
from rainbowcards.engine.errors import RecordError
from rainbowcards.engine.record import Record
from rainbowcards.tables import log
from rainbowcards.tables.championship import starter
from rainbowcards.tables.log import Entry
from rainbowcards.tables.memory_store import MemoryStore
from rainbowcards.tables.screens import Screen
from rainbowcards.tables.seat_requests import ARMS
from rainbowcards.tables.table import Table
from rainbowcards.tables.tables import Tables
from rainbowcards.tables.workers import Workers

DEVICE, KEY = 0, "terminal"


@dataclass(frozen=True)
class LocalTable:
    tables: Tables
    code: str
    players: Players

    @classmethod
    async def open(cls, match: Match, seed: int | None, *, is_resumed: bool) -> "LocalTable":
        """Unless it is resumed, the match gives only the set-up: the table deals, so that `seed` begins there."""
        tables = Tables(MemoryStore(), Workers())
        entries: list[Entry] = [log.Admitted(device=DEVICE, token=KEY, browser=KEY, as_host=True)]
        entries += [log.OpenHandsSet(device=DEVICE, on=True)] if match.players.open_hands else []
        entries += _moves_so_far(match) if is_resumed else []
        return cls(tables, await tables.create(_created(match), entries, seed=seed), match.players)

    async def screen(self) -> Screen:
        return await self.tables.screen(self.code, KEY)

    async def change(self, request: Callable[[Table, str], Sequence[Entry]]) -> Screen:
        return await self.tables.change(self.code, KEY, lambda table: request(table, KEY))

    async def record(self) -> Record:
        """The match so far, in whole moves: after Ctrl-C in the middle of one, the table is read from its log again."""
        return match_record(self.players, await self.tables.read(self.code, _rounds))


def _rounds(table: Table) -> list[Record]:
    assert table.play is not None
    return [*(result.record for result in table.results[: table.game_number - 1]), table.play.game.record()]


def _created(match: Match) -> log.Created:
    players, record = match.players, match.games[0].record()
    seats = [
        log.Seat(kind="person", avatar=avatar, arm=arm, device=DEVICE, standing_answer=log.ASK_ME)
        if level is None
        else log.Seat(kind="bot", avatar=avatar, arm=arm, level=level)
        for level, avatar, arm in zip([None] * len(players.people) + [*players.bots], AVATARS, ARMS, strict=False)
    ]
    return log.Created(
        game=record.game,
        options=dict(record.options),
        deck=None if record.deck is None else dict(record.deck),
        seats=tuple(seats),
        hints=True,
        rounds=players.rounds,
        prize=players.prize,
    )


def _moves_so_far(match: Match) -> Iterator[Entry]:
    opener = match.games[0]
    for before, game in enumerate(match.games):
        first = starter(opener.options["first"], before, opener.players)
        if (game.options, game.deck) != ({**opener.options, "first": first}, opener.deck):
            raise RecordError(
                f"to play on, round {before + 1} must have the deck and options of round 1, and start at seat {first}"
            )
        yield log.Dealt(chance=deal_of(game))
        for step in game.steps:
            yield log.Moved(move=str(step.move), chance=step.chance, by_server=step.seat >= len(match.players.people))
