import time

import pytest

from rainbowcards.bots import LEVELS
from rainbowcards.tables import requests, seating
from rainbowcards.tables.keys import new_code, tidy_code
from rainbowcards.tables.wishes import Wish, arms_for, avatars_for
from tests.tables.sitting import HANDS, Sitting, keys, rainbow, refused


def reseat(sitting, seat, wish, device="host"):
    return sitting.ask(seating.reseat, device, seat, wish, LEVELS)


def carry(sitting, old, new, seats=None):
    sitting.ask(seating.offer, old, "secret", seats)
    return sitting.ask(seating.arrive, new, keys(new), "secret")


def test_play_starts_when_no_seat_is_open_and_latecomers_watch():
    sitting = Sitting("jellyfish", "here open open")
    assert sitting.join("granny").status == "lobby"
    assert reseat(sitting, 2, Wish("bot", level="easy")).status == "playing"
    with refused("full"):
        sitting.join("late")
    assert sitting.screen("late").view.hand == ()


def test_a_namesake_gets_a_different_seat_and_never_their_hand():
    sitting = Sitting("rainbow", "open open")
    sitting.join("first", Wish(name="Ana"))
    second = sitting.join("second", Wish(name="Ana"))
    assert second.my_seats == (1,)
    assert second.view == sitting.table.play.game.view(1)


def test_a_device_joins_with_several_players_or_with_none():
    sitting = Sitting("rainbow", "here open open")
    with refused("full", "only 2 of the 3"):
        sitting.join("tablet", Wish(), Wish(), Wish())
    screen = sitting.join("tablet", Wish(), Wish())
    assert (screen.my_seats, screen.seat) == ((1, 2), None)


@pytest.mark.parametrize("successor", [Wish("open"), Wish("bot", level="easy")])
def test_a_leavers_device_can_only_watch(successor):
    sitting = rainbow("here leaver", first=1)
    reseat(sitting, 1, successor)
    for key in ("leaver", "browser of leaver"):
        assert sitting.screen(key) == sitting.screen(None)
        with refused("no-seat"):
            sitting.move("draw", device=key)


def test_a_newcomer_takes_over_a_leavers_hand_and_the_old_token_stays_dead():
    sitting = rainbow("here leaver")
    reseat(sitting, 1, Wish("open"))
    sitting.ask(seating.join, "leaver", keys("newcomer"), [Wish()], open_hands=False)
    assert set(sitting.screen("newcomer").view.hand) == set(HANDS[1].split())
    assert sitting.screen("leaver").my_seats == ()


def test_only_the_host_reseats_and_one_person_must_stay():
    sitting = rainbow("here granny")
    with refused("not-host"):
        reseat(sitting, 0, Wish("open"), "granny")
    assert reseat(sitting, 0, Wish("bot", level="easy")).is_host
    with refused("invalid", "at least one person"):
        reseat(sitting, 1, Wish("bot", level="easy"))


def test_a_seat_is_carried_with_the_hosts_role_and_the_secret_works_once():
    sitting = rainbow("here granny")
    screen = carry(sitting, "host", "phone")
    assert (screen.my_seats, screen.is_host) == ((0,), True)
    assert sitting.screen("host") == sitting.screen(None)
    with refused("bad-secret"):
        sitting.ask(seating.arrive, "thief", keys("thief"), "secret")


def test_one_child_carries_a_seat_off_the_tablet_and_takes_the_lifted_hand_along():
    sitting = rainbow("here here here")
    sitting.lift(0)
    screen = carry(sitting, "host", "phone", [0])
    assert (screen.seat, screen.is_host) == (0, False)
    assert (sitting.screen().my_seats, sitting.screen().view.hand) == ((1, 2), ())


def test_an_offer_dies_with_time_or_with_the_seat(monkeypatch):
    sitting = rainbow("here granny")
    with refused("no-seat"):
        sitting.ask(seating.offer, "granny", "secret", [0])
    sitting.ask(seating.offer, "granny", "revoked", None)
    sitting.ask(seating.offer, "host", "late", None)
    reseat(sitting, 1, Wish("open"))
    with refused("bad-secret"):
        sitting.ask(seating.arrive, None, keys("phone"), "revoked")
    later = time.time() + seating.OFFER_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    with refused("bad-secret"):
        sitting.ask(seating.arrive, None, keys("phone"), "late")


def test_the_host_ends_a_table_and_only_the_host_can_go_on():
    sitting = rainbow("here granny")
    with refused("not-host"):
        sitting.ask(requests.end, "granny")
    screen = sitting.ask(requests.end, "host")
    assert (screen.status, screen.legal_moves, sitting.table.is_unfinished) == ("stopped", (), False)
    with refused("no-game"):
        sitting.move("draw")
    with refused("ended"):
        sitting.go_on("granny")
    assert sitting.go_on().status == "playing"


def test_arms_and_avatars_are_distinct_and_picks_come_first():
    assert [arms_for([Wish()] * players) for players in (2, 3, 4)] == [[3, 1], [3, 0, 1], [3, 0, 1, 2]]
    assert arms_for([Wish(), Wish(), Wish(arm=3)]) == [1, 0, 3]
    assert avatars_for([Wish(), Wish(avatar="fox"), Wish()]) == ["owl", "fox", "frog"]
    with refused("invalid", "two seats"):
        arms_for([Wish(arm=2), Wish(arm=2)])


def test_a_joiner_gets_any_avatar_and_arm_that_no_person_has():
    sitting = Sitting("jellyfish", "here open open")
    seats = sitting.join("granny", Wish(avatar="fox", arm=1)).seats
    assert [(seat.avatar, seat.arm) for seat in seats] == [("fox", 3), ("owl", 1), ("frog", 0)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ana\r\n María ", "Ana María"), ("Z\u030cofie", "Žofie"), ("\u202eAna", "Ana"), ("<b>👩‍👧", "<b>👩‍👧")],
)
def test_a_name_is_one_line_of_text(typed, name):
    assert Wish(name=typed).name == name


@pytest.mark.parametrize(
    ("typed", "why"), [("a\0", "U.0000"), ("\x1b[2J", "U.001B"), ("\ud800", "U.D800"), ("a" * 61, "at most 60")]
)
def test_a_name_that_is_not_text_or_is_too_long_is_refused(typed, why):
    with refused("invalid", why):
        Wish(name=typed)


def test_a_code_is_matched_as_people_type_it():
    code = new_code()
    assert tidy_code(f" {code[:3].lower()} - {code[3:]}\n") == code
    assert tidy_code(code[:5]) is None
