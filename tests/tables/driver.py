"""A table with no server round it, whose cards can be scripted. A device's key is its name."""

from contextlib import contextmanager

import pytest

from rainbowcards.bots.built_in import LEVELS, make_bot
from rainbowcards.tables import links, requests, seating
from rainbowcards.tables.log import Dealt, Moved
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import screen_of
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.table import Table

HANDS = (
    "circle-1 circle-2 circle-3 triangle-1 square-1 pentagon-1 rain",
    "triangle-2 triangle-3 triangle-4 square-2 pentagon-2 hexagon-1 sun",
    "square-3 square-4 square-5 circle-4 pentagon-3 hexagon-2 heptagon-1",
)


def keys(device):
    return seating.Keys(device, f"browser of {device}")


class Driver:
    """`seats` has a word for each: `here`, `open`, a bot's level, or the name of a device that joins."""

    def __init__(self, game, seats, *, deal=None, open_hands=False, rounds=None, seed=None, deck=None, **options):
        words = seats.split()
        seat_requests = [
            SeatRequest("bot", level=word) if word in LEVELS else SeatRequest("person" if word == "here" else "open")
            for word in words
        ]
        created = seating.create(
            game, options, deck, seat_requests, levels=LEVELS, hints=True, rounds=rounds, prize="cake"
        )
        self.table, self.log = Table("TABLE", created, seed), []
        self._apply(created, *seating.admit_host(keys("host"), open_hands=open_hands))
        for device in (word for word in words if word not in ("here", "open", *LEVELS)):
            self._apply(*seating.join(self.table, device, keys(device), [SeatRequest()], open_hands=False))
        self.enter([Dealt(chance=tuple(deal))] if deal else [])

    def _apply(self, *entries):
        self.log += map(self.table.apply, entries)

    def enter(self, entries):
        self.log += self.table.enter(entries)

    def ask(self, request, device, *arguments, **named):
        self.enter(request(self.table, device, *arguments, **named))
        return self.screen(device)

    def screen(self, device="host"):
        return screen_of(self.table, self.table.seats.device_of(device), ())

    def join(self, device, *seat_requests):
        return self.ask(seating.join, device, keys(device), seat_requests or [SeatRequest()], open_hands=False)

    def offer(self, device, link_key, seats=None):
        self.enter([links.carry(self.table, device, link_key, seats)])

    def link(self, device, seat, link_key):
        self.enter([links.renew(self.table, device, link_key, seat)])
        return self.screen(device)

    def lift(self, seat, device="host"):
        return self.ask(requests.set_curtain, device, seat)

    def move(self, move, chance=None, device="host"):
        [entry] = requests.move(self.table, device, move, self.table.version)
        self.enter([entry if chance is None else Moved(move=entry.move, chance=tuple(chance.split()))])
        return self.screen(device)

    def undo(self, device="host"):
        return self.ask(requests.undo, device, self.table.version)

    def go_on(self, device="host"):
        return self.ask(requests.go_on, device, self.table.version)

    def server_moves(self, move=None):
        assert self.table.is_servers_move
        self.enter([Moved(move=str(move or self.table.standing_move()), by_server=True)])
        return self.screen()

    def play_out(self):
        bot = make_bot("medium", seed=1)
        while (seat := self.table.to_move) is not None:
            self.enter([Moved(move=str(bot.choose(self.table.play.view(seat))))])
        return self.screen()


def rainbow(seats, hands=HANDS, **settings):
    """Rainbow with known hands, and octagon-7 turned up."""
    hands = [hand.split() for hand in hands[: len(seats.split())]]
    deal = [card for cards in zip(*hands, strict=True) for card in cards]
    return Driver("rainbow", seats, deal=[*deal, "octagon-7"], **settings)


def jellyfish(seats, **settings):
    """Jellyfish for two, in which seat 0 holds red-blue, red-green and green-blue+school."""
    return Driver("jellyfish", seats, deal=["red-blue", "yellow-green", "red-green", "green-blue+school"], **settings)


@contextmanager
def refused(reason, match=None):
    with pytest.raises(RefusedError, match=match) as caught:
        yield caught
    assert caught.value.reason == reason
