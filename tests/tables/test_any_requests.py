"""Whatever devices ask for, in whatever order, and whichever answers are lost.

The test keeps its own account of who was given which seat, and of how each game ended, and holds every screen to it.
"""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.tables import links, requests, seating
from rainbowcards.tables.keys import key_of
from rainbowcards.tables.log import Moved
from rainbowcards.tables.memory_store import MemoryStore
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.tables import Tables
from rainbowcards.tables.workers import Workers

BROWSERS = ("computer", "tablet", "phone", "laptop")
QUICK_DECKS = {"jellyfish": {"red-blue": 9, "red-green+shark": 3}, "rainbow": {f"circle-{n}": 5 for n in range(1, 8)}}


class Evening:
    def __init__(self, game, seed):
        self.game, self.luck, self.numbers = game, random.Random(seed), count()
        self.store = MemoryStore()
        self.tables = Tables(self.store, Workers())
        self.holders = ["computer", "computer", None, None]  # the browser of each seat's person
        self.names = ["Ana", "Ben", "", ""]
        self.must_tap = set()  # browsers on which no hand may show until the curtain is lifted
        self.results, self.done = {}, Counter()

    def keys(self, browser):
        return seating.Keys(key_of(f"token {next(self.numbers)}"), browser)

    async def begin(self):
        wanted = [SeatRequest(name=name) if name else SeatRequest("open") for name in self.names]
        rounds = 3 if ruleset(self.game).has_championship else None
        deck = QUICK_DECKS[self.game]
        created = seating.create(self.game, {}, deck, wanted, levels=LEVELS, hints=True, rounds=rounds, prize="")
        first = seating.admit_host(self.keys("computer"), open_hands=False)
        self.code = await self.tables.create(created, first)
        assert await self.tables.create(created, first) == self.code

    async def ask(self, browser, request, *arguments, **named):
        return await self.tables.change(self.code, browser, lambda table: request(table, browser, *arguments, **named))

    async def ask_until_answered(self, browser, request, *arguments, **named):
        screen = await self.ask(browser, request, *arguments, **named)
        while self.luck.random() < 0.5:
            self.done["lost answer"] += 1
            assert await self.ask(browser, request, *arguments, **named) == screen
        return screen

    def hand_over(self, seat, browser):
        old = self.holders[seat]
        if old is not None and old != browser and self.holders.count(old) > 1:
            self.must_tap.add(old)
        self.holders[seat] = browser
        self.must_tap &= set(self.holders)

    async def join(self, browser, screen):
        name = f"Guest {next(self.numbers)}"
        keys, wanted = self.keys(browser), [SeatRequest(name=name)]
        await self.ask_until_answered(browser, seating.join, keys, wanted, open_hands=None)
        seat = [each.kind for each in screen.seats].index("open")
        self.names[seat] = name
        self.hand_over(seat, browser)

    async def leave(self, browser, screen):
        await self.ask(browser, seating.leave, seat := self.luck.randrange(4))
        assert self.holders[seat] == browser
        self.hand_over(seat, None)

    async def carry(self, browser, screen):
        seats, other = self.luck.choice([None, [self.luck.randrange(4)]]), self.luck.choice(BROWSERS)
        secret = f"secret {next(self.numbers)}"
        await self.ask(browser, lambda table, key: [links.carry(table, key, secret, seats)])
        await self.ask_until_answered(other, links.arrive, self.keys(other), secret)
        for seat in seats or [seat for seat in range(4) if self.holders[seat] == browser]:
            self.hand_over(seat, other)

    async def reseat(self, browser, screen):
        seat, wanted = self.luck.randrange(4), self.luck.choice([SeatRequest("open"), SeatRequest("bot", level="easy")])
        await self.ask_until_answered(browser, seating.reseat, seat, wanted, LEVELS, screen.version)
        self.names[seat] = "" if wanted.kind == "bot" else self.names[seat]
        self.hand_over(seat, None)

    async def stop(self, browser, screen):
        await self.ask_until_answered(browser, self.luck.choice([requests.end, requests.give_up]), screen.version)

    async def deal(self, browser, screen):
        after = await self.ask_until_answered(browser, requests.go_on, screen.version)
        if screen.championship and not screen.ended and not screen.championship.is_played_out:
            assert after.championship.points[: screen.championship.round] == screen.championship.points

    async def set_hands(self, browser, screen):
        await self.ask(browser, requests.set_open_hands, self.luck.random() < 0.2)

    async def undo(self, browser, screen):
        await self.ask(browser, requests.undo, screen.version)

    async def play(self, browser, screen):
        def for_the_server(table):
            moves = table.play.view(table.to_move).legal_moves() if table.is_servers_move else []
            return [Moved(move=str(table.standing_move() or self.luck.choice(moves)), by_server=True)] if moves else []

        if screen.curtain is not None:
            await self.ask(browser, requests.set_curtain, screen.curtain)
            self.must_tap.discard(browser)
        elif screen.legal_moves:
            await self.ask(browser, requests.move, str(self.luck.choice(screen.legal_moves)), screen.version)
        else:
            await self.tables.change(self.code, None, for_the_server)

    async def check(self):
        for browser in (*BROWSERS, None):
            screen = await self.tables.screen(self.code, browser)
            own = [seat for seat, holder in enumerate(self.holders) if browser and holder == browser]
            assert list(screen.my_seats) == own
            if screen.view is None:
                continue
            assert {screen.view.seat, screen.curtain, *screen.hands} <= {None, *own}
            if not screen.open_hands:
                assert not screen.hands
                assert screen.view.seat is None or browser not in self.must_tap
                assert len(own) < 2 or screen.view.seat in (None, screen.view.turn, screen.view.to_move)
            if screen.status != "playing":
                result = self.results.setdefault(screen.game_number, (list(self.names), screen.view.winners))
                assert ([player.name for player in screen.players], screen.view.winners) == result
                assert screen.view.seat is None or self.names[screen.view.seat] == result[0][screen.view.seat]

    async def run(self, steps):
        await self.begin()
        rare = [self.leave, self.carry, self.carry, self.reseat, self.stop, self.set_hands, self.undo]
        for _ in range(steps):
            act = self.luck.choice([*rare, *[self.join, self.deal] * 3, *[self.play] * 14])
            browser = self.luck.choice(BROWSERS)
            with suppress(RefusedError):
                await act(browser, await self.tables.screen(self.code, browser))
                self.done[act.__name__] += 1
            await self.check()

        again = Tables(self.store, Workers())
        for number, (names, _) in self.results.items():
            result = await again.read(self.code, lambda table, number=number: requests.result(table, number))
            assert [player.name for player in result.players] == names
        for browser in BROWSERS:
            live, replayed = [await each.screen(self.code, browser) for each in (self.tables, again)]
            assert (replayed.view, replayed.championship, replayed.curtain) == (
                live.view,
                live.championship,
                live.curtain,
            )


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.slow
def test_no_hand_is_on_the_wrong_device_and_no_result_changes(game):
    done = Counter()
    for seed in range(6):
        evening = Evening(game, seed)
        asyncio.run(evening.run(500))
        done += evening.done
    assert set(done) == {"join", "leave", "carry", "reseat", "stop", "deal", "set_hands", "undo", "play", "lost answer"}
