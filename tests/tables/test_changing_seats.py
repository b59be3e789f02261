"""What stays secret, and what stays as it was, when seats change hands."""

import pytest

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.tables import links, requests, seating
from rainbowcards.tables.screens import finished_game
from rainbowcards.tables.seat_requests import SeatRequest
from tests.tables.driver import HANDS, Driver, jellyfish, keys, rainbow, refused

BOT, OPEN = SeatRequest("bot", level="easy"), SeatRequest("open")


def carry(driver, old, new, seats=None):
    driver.offer(old, f"to {new}", seats)
    return driver.ask(links.arrive, new, keys(new), f"to {new}")


@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize(
    "go",
    [
        lambda driver: driver.ask(seating.reseat, "host", 0, BOT, LEVELS),
        lambda driver: driver.ask(seating.leave, "host", 0),
        lambda driver: carry(driver, "host", "phone", [0]),
    ],
)
def test_the_seat_that_is_left_on_a_shared_screen_stays_behind_the_curtain_until_its_owner_taps(go, lifted):
    driver = rainbow("here here")
    if lifted:
        driver.lift(0)
    go(driver)
    assert (driver.screen().view.hand, driver.screen().curtain) == ((), 1)
    assert set(driver.lift(1).view.hand) == set(HANDS[1].split())
    assert not driver.screen().is_lifted


def test_every_seat_is_told_that_hands_were_opened_until_it_has_moved():
    driver = jellyfish("here here")
    for on in (True, False):
        driver.ask(requests.set_open_hands, "host", on)
    assert [(notice.kind, notice.seat) for notice in driver.lift(0).notices] == [
        ("hands-opened", 0),
        ("hands-opened", 1),
    ]
    assert driver.move("place red-blue").notices == ()
    driver.move("pass red-green")
    assert len(driver.lift(1).notices) == 2


@pytest.mark.parametrize(("choice", "result"), [(False, False), (None, True)])
def test_a_newcomers_choice_of_the_curtain_holds(choice, result):
    driver = Driver("jellyfish", "here here open", open_hands=True)
    screen = driver.ask(seating.join, "host", keys("again"), [SeatRequest()], open_hands=choice)
    assert screen.open_hands == result


def test_open_hands_are_carried_along_but_never_onto_someone_who_did_not_choose_them():
    assert carry(rainbow("here here", open_hands=True), "host", "phone").open_hands
    driver = rainbow("here here granny", open_hands=True)
    driver.offer("granny", "secret", None)
    assert not driver.ask(links.arrive, "host", keys("again"), "secret").open_hands


def test_two_links_both_work():
    driver = rainbow("here here here")
    for seat in (0, 1):
        driver.offer("host", f"link {seat}", [seat])
    arrived = [driver.ask(links.arrive, f"phone {seat}", keys(f"phone {seat}"), f"link {seat}") for seat in (0, 1)]
    assert [screen.my_seats for screen in arrived] == [(0,), (1,)]


def test_the_host_cannot_throw_out_a_child_who_has_just_joined():
    driver = Driver("jellyfish", "here open")
    seen = driver.screen().version
    driver.join("child")
    with refused("seat-taken"):
        driver.ask(seating.reseat, "host", 1, BOT, LEVELS, seen)
    assert driver.screen("child").my_seats == (1,)


def test_a_repeated_join_does_not_bring_back_someone_who_was_replaced():
    driver = rainbow("here granny")
    driver.ask(seating.reseat, "host", 1, OPEN, LEVELS)
    with refused("no-seat"):
        driver.join("granny")


def test_a_finished_game_keeps_its_players():
    driver = jellyfish("here granny")
    driver.ask(seating.rename, "granny", 1, "Eva")
    driver.play_out()
    driver.ask(seating.reseat, "host", 1, OPEN, LEVELS)
    screen = driver.join("newcomer", SeatRequest(name="Max"))
    assert (screen.seat, screen.players[1].name, screen.players[1].mine, screen.seats[1].name) == (
        None,
        "Eva",
        False,
        "Max",
    )
    driver.go_on()
    seats = finished_game(driver.table, requests.result(driver.table, 1), driver.table.seats.device_of("host")).seats
    assert [(seat.name, seat.mine) for seat in seats] == [("", True), ("Eva", False)]
