import time

import pytest

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.tables import links, requests, seating
from rainbowcards.tables.keys import code_for, tidy_code
from rainbowcards.tables.seat_requests import SeatRequest, seats_for
from tests.tables.driver import HANDS, Driver, keys, rainbow, refused


def reseat(driver, seat, wanted, device="host"):
    return driver.ask(seating.reseat, device, seat, wanted, LEVELS)


def carry(driver, old, new, seats=None):
    driver.offer(old, "secret", seats)
    return driver.ask(links.arrive, new, keys(new), "secret")


def test_play_starts_when_no_seat_is_open_and_latecomers_watch():
    driver = Driver("jellyfish", "here open open")
    assert driver.join("granny").status == "lobby"
    assert reseat(driver, 2, SeatRequest("bot", level="easy")).status == "playing"
    with refused("full"):
        driver.join("late")
    assert driver.screen("late").view.hand == ()


def test_a_namesake_gets_a_different_seat_and_never_their_hand():
    driver = Driver("rainbow", "open open")
    driver.join("first", SeatRequest(name="Ana"))
    second = driver.join("second", SeatRequest(name="Ana"))
    assert second.my_seats == (1,)
    assert second.view == driver.table.play.game.view(1)


def test_a_device_joins_with_several_players_or_with_none():
    driver = Driver("rainbow", "here open open")
    with refused("full", "only 2 of the 3"):
        driver.join("tablet", SeatRequest(), SeatRequest(), SeatRequest())
    screen = driver.join("tablet", SeatRequest(), SeatRequest())
    assert (screen.my_seats, screen.seat) == ((1, 2), None)


@pytest.mark.parametrize("successor", [SeatRequest("open"), SeatRequest("bot", level="easy")])
def test_a_leavers_device_can_only_watch(successor):
    driver = rainbow("here leaver", first=1)
    reseat(driver, 1, successor)
    for key in ("leaver", "browser of leaver"):
        assert driver.screen(key) == driver.screen(None)
        with refused("no-seat"):
            driver.move("draw", device=key)


def test_a_newcomer_takes_over_a_leavers_hand_and_the_old_token_stays_dead():
    driver = rainbow("here leaver")
    reseat(driver, 1, SeatRequest("open"))
    driver.ask(seating.join, "leaver", keys("newcomer"), [SeatRequest()], open_hands=False)
    assert set(driver.screen("newcomer").view.hand) == set(HANDS[1].split())
    assert driver.screen("leaver").my_seats == ()


def test_only_the_host_reseats_and_one_person_must_stay():
    driver = rainbow("here granny")
    with refused("not-host"):
        reseat(driver, 0, SeatRequest("open"), "granny")
    assert reseat(driver, 0, SeatRequest("bot", level="easy")).is_host
    with refused("invalid", "at least one person"):
        reseat(driver, 1, SeatRequest("bot", level="easy"))


def test_a_seat_is_carried_with_the_hosts_role_and_the_secret_works_once():
    driver = rainbow("here granny")
    screen = carry(driver, "host", "phone")
    assert (screen.my_seats, screen.is_host) == ((0,), True)
    assert driver.screen("host") == driver.screen(None)
    with refused("bad-secret"):
        driver.ask(links.arrive, "thief", keys("thief"), "secret")


def test_one_child_carries_a_seat_off_the_tablet_and_takes_the_lifted_hand_along():
    driver = rainbow("here here here")
    driver.lift(0)
    screen = carry(driver, "host", "phone", [0])
    assert (screen.seat, screen.curtain, screen.is_host) == (None, 0, False)
    assert driver.lift(0, "phone").seat == 0
    assert (driver.screen().my_seats, driver.screen().view.hand) == ((1, 2), ())


def test_an_offer_dies_with_time_or_with_the_seat(monkeypatch):
    driver = rainbow("here granny")
    with refused("no-seat"):
        driver.offer("granny", "secret", [0])
    driver.offer("granny", "revoked", None)
    driver.offer("host", "late", None)
    reseat(driver, 1, SeatRequest("open"))
    with refused("bad-secret"):
        driver.ask(links.arrive, None, keys("phone"), "revoked")
    later = time.time() + links.ONCE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    with refused("bad-secret"):
        driver.ask(links.arrive, None, keys("phone"), "late")


def test_the_host_ends_a_table_and_only_the_host_can_go_on():
    driver = rainbow("here granny")
    with refused("not-host"):
        driver.ask(requests.end, "granny")
    screen = driver.ask(requests.end, "host")
    assert (screen.status, screen.legal_moves, driver.table.is_unfinished) == ("stopped", (), False)
    with refused("no-game"):
        driver.move("draw")
    with refused("ended"):
        driver.go_on("granny")
    assert driver.go_on().status == "playing"


def test_arms_and_avatars_are_distinct_and_picks_come_first():
    def arms_for(requests):
        return [seat.arm for seat in seats_for(requests)]

    assert [arms_for([SeatRequest()] * players) for players in (2, 3, 4)] == [[3, 1], [3, 0, 1], [3, 0, 1, 2]]
    assert arms_for([SeatRequest(), SeatRequest(), SeatRequest(arm=3)]) == [1, 0, 3]
    seats = seats_for([SeatRequest(), SeatRequest(avatar="fox"), SeatRequest()])
    assert [seat.avatar for seat in seats] == ["owl", "fox", "frog"]
    with refused("invalid", "two seats"):
        arms_for([SeatRequest(arm=2), SeatRequest(arm=2)])


def test_a_joiner_gets_any_avatar_and_arm_that_no_person_has():
    driver = Driver("jellyfish", "here open open")
    seats = driver.join("granny", SeatRequest(avatar="fox", arm=1)).seats
    assert [(seat.avatar, seat.arm) for seat in seats] == [("fox", 3), ("owl", 1), ("frog", 0)]


def test_after_the_first_deal_a_joiner_takes_no_avatar_or_arm_from_a_bot():
    driver = Driver("jellyfish", "here easy granny")
    reseat(driver, 2, SeatRequest("open"))
    seats = driver.join("newcomer", SeatRequest(avatar="owl", arm=2)).seats
    assert [(seat.avatar, seat.arm) for seat in seats] == [("fox", 3), ("owl", 0), ("frog", 2)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ana\r\n María ", "Ana María"), ("Z\u030cofie", "Žofie"), ("\u202eAna", "Ana"), ("<b>👩‍👧", "<b>👩‍👧")],
)
def test_a_name_is_one_line_of_text(typed, name):
    assert SeatRequest(name=typed).name == name


@pytest.mark.parametrize(
    ("typed", "why"), [("a\0", "U.0000"), ("\x1b[2J", "U.001B"), ("\ud800", "U.D800"), ("a" * 61, "at most 60")]
)
def test_a_name_that_is_not_text_or_is_too_long_is_refused(typed, why):
    with refused("invalid", why):
        SeatRequest(name=typed)


def test_a_code_is_matched_as_people_type_it():
    code = code_for("key", 0)
    assert tidy_code(f" {code[:3].lower()} - {code[3:]}\n") == code
    assert {tidy_code(code + after) for after in (".", ",", ").", "!", "…", "»")} == {code}
    assert tidy_code(code[:5]) is None
