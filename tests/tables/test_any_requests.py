"""Whatever devices ask for, in whatever order."""

import random
from contextlib import suppress

import pytest

from rainbowcards.bots.built_in import LEVELS, make_bot
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.tables import requests, seating
from rainbowcards.tables.log import read_entry
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import screen_of
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.table import Table
from tests.tables.driver import Driver, keys

DEVICES = ("host", "tablet", "phone", None)


def ask_anything(driver, luck):
    table, device, seat = driver.table, luck.choice(DEVICES[:3]), luck.randrange(4)
    screen, bot = driver.screen(device), make_bot("medium", seed=1)
    if luck.random() < 0.8:
        if table.is_servers_move:
            return driver.server_moves(table.standing_move() or bot.choose(table.play.view(table.to_move)))
        if screen.legal_moves:
            return driver.move(str(bot.choose(screen.view)), device=device)
        return driver.lift(screen.curtain, device)
    request, *arguments = luck.choice(
        [
            *[(requests.undo, table.version)] * 4,
            (requests.go_on, table.version),
            (requests.set_curtain, seat),
            (requests.set_open_hands, luck.random() < 0.3),
            (requests.set_standing_answer, seat, luck.choice(["never", "best-shape", None])),
            (seating.reseat, seat, luck.choice([SeatRequest("open"), SeatRequest("bot", level="easy")]), LEVELS),
            (seating.offer, "secret", luck.choice([None, [seat]])),
            (seating.arrive, keys(device), "secret"),
            *[(lambda *given: seating.join(*given, open_hands=False), keys(device), [SeatRequest(arm=seat)])] * 3,
        ]
    )
    return driver.ask(request, device, *arguments)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", NAMES)
def test_no_device_sees_a_hand_that_is_not_its_own_and_the_log_gives_the_same_table(game, seed):
    luck = random.Random(seed)
    driver = Driver(game, "here here tablet tablet", rounds=3 if ruleset(game).has_championship else None)
    again, replayed = Table("TABLE", driver.log[0]), 0
    for _ in range(700):
        with suppress(RefusedError):
            ask_anything(driver, luck)
        for entry in driver.log[replayed:]:
            again.apply(read_entry(entry.model_dump_json()))
        if replayed == (replayed := len(driver.log)):
            continue
        for device in DEVICES:
            screen = driver.screen(device)
            assert {screen.view.seat, screen.curtain, *screen.hands} <= {None, *screen.my_seats}
            if len(screen.my_seats) > 1 and not screen.open_hands:
                assert not screen.hands
                assert screen.seat in (None, screen.view.turn, screen.view.to_move)
            assert len({seat.arm for seat in screen.seats}) == len({seat.avatar for seat in screen.seats}) == 4
            if replayed % 10 == 0:
                assert screen == screen_of(again, again.device_of(device), ())
    assert {"moved", "curtain", "seated"} <= {entry.kind for entry in driver.log}
