"""Links to seats, and pictures."""

import random
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import get_args

import pytest
from pydantic_core import to_json

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.tables import links, requests, seating
from rainbowcards.tables.log import Moved, ReactionName, read_entry
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.table import Table
from rainbowcards.web.api.answers import table_answer
from tests.tables.driver import HANDS, keys, rainbow, refused

BROWSERS = ("host", "granny", "uncle", "chat app", "stranger")


def arrive(driver, device, secret):
    return driver.ask(links.arrive, device, keys(device), secret)


def told(driver, device):
    return [(notice.seat, notice.times) for notice in driver.screen(device).notices if notice.kind == "invited"]


def test_a_personal_link_moves_the_seat_any_number_of_times_and_nobody_is_told():
    driver = rainbow("here granny")
    assert driver.link("granny", 1, "hers").seats[1].has_link
    for before, device in (("granny", "chat app"), ("chat app", "laptop"), ("laptop", "laptop again")):
        assert sorted(arrive(driver, device, "hers").view.hand) == sorted(HANDS[1].split())
        assert driver.screen(before).view.hand == ()
    assert told(driver, "host") == []


def test_only_its_holder_and_the_host_can_make_a_link_and_only_to_a_persons_seat():
    driver = rainbow("here granny easy")
    for device, seat, reason in (("granny", 0, "no-seat"), ("nobody", 1, "no-seat"), ("host", 2, "invalid")):
        with refused(reason):
            driver.link(device, seat, "link")
    with refused("invalid", "no seat -1"):
        driver.link("host", -1, "link")


def test_a_host_cannot_look_at_a_hand_and_pass_the_seat_on_unseen():
    driver = rainbow("here granny")
    driver.link("host", 1, "invitation")
    arrive(driver, "host's phone", "invitation")
    driver.ask(requests.give_up, "host", driver.table.version)
    driver.go_on()
    driver.link("host's phone", 1, "passed off as the invitation")
    arrive(driver, "granny's new browser", "passed off as the invitation")
    assert told(driver, "granny's new browser") == told(driver, "host") == [(1, 2)]


def test_a_devices_own_link_brings_all_its_seats_and_the_hosts_role_but_not_a_seat_that_was_left():
    driver = rainbow("here here granny")
    driver.link("host", 1, "ours")
    screen = arrive(driver, "phone", "ours")
    assert (screen.my_seats, screen.is_host, screen.view.hand, told(driver, "granny")) == ((0, 1), True, (), [])
    driver.ask(seating.leave, "phone", 0)
    driver.join("uncle")
    assert arrive(driver, "laptop", "ours").my_seats == (1,)


def test_links_that_version_1_1_stored_still_work_and_a_seat_from_behind_a_curtain_arrives_behind_one():
    driver = rainbow("here here granny")
    for stored in (
        '{"kind":"linked","seat":0,"key":"replaced","by_host":true}',
        '{"kind":"linked","seat":0,"key":"kept","by_host":true}',
        '{"kind":"offered","device":0,"key":"once","seats":[1],"with_host":false,"until":9999999999.0}',
    ):
        driver.enter([read_entry(stored)])
    with refused("bad-secret"):
        arrive(driver, "phone", "replaced")
    for seat, secret in enumerate(("kept", "once")):
        screen = arrive(driver, f"phone {seat}", secret)
        assert (screen.my_seats, screen.curtain, screen.view.hand) == ((seat,), seat, ())
    assert told(driver, "granny") == [(0, 1)]


def test_links_in_messages_and_those_that_work_once_are_bounded_and_crowd_out_no_other():
    driver = rainbow("here granny")
    driver.link("granny", 1, "hers")
    for number in range(40):
        driver.offer("host", f"once {number}")
        driver.enter([links.link_to(driver.table, driver.table.seats[1].device, f"message {number}", maker=0)])
    assert len(driver.table.seats.links) == 33
    assert arrive(driver, "laptop", "hers").my_seats == (1,)


def test_a_link_a_picture_or_a_language_outdates_no_move_but_a_move_does():
    driver = rainbow("here granny")
    version = driver.table.version
    driver.link("granny", 1, "hers")
    driver.ask(requests.send_reaction, "granny", 1, "heart")
    driver.ask(requests.set_language, "granny", "cs")
    driver.ask(requests.move, "host", "draw", version)
    with refused("old-version"):
        driver.ask(requests.move, "host", "discard circle-1", version)


def test_pictures_are_limited_and_wait_for_a_player_until_their_next_move(monkeypatch):
    driver, now = rainbow("here granny"), 1000.0
    monkeypatch.setattr(requests.time, "time", lambda: now)
    for picture in ("wave", "heart", "laugh"):
        driver.ask(requests.send_reaction, "granny", 1, picture)
    with refused("many-pictures"):
        driver.ask(requests.send_reaction, "granny", 1, "heart")
    with refused("no-seat"):
        driver.ask(requests.send_reaction, "granny", 0, "heart")
    now += 30
    driver.ask(requests.send_reaction, "granny", 1, "oh-no")
    assert [sent.picture for sent in driver.screen("host").reactions] == ["heart", "laugh", "oh-no"]
    assert driver.screen("onlooker").reactions == driver.move("draw").reactions == ()


class Week:
    """Anyone tries any link that was ever made. The test keeps its own account of the seats and the valid links."""

    def __init__(self, seed):
        self.driver, self.luck, self.numbers = rainbow("here granny uncle"), random.Random(seed), count()
        self.holders, self.valid, self.made, self.done = ["host", "granny", "uncle"], {}, [], Counter()
        self.host = "host"

    def keys(self, browser):
        return seating.Keys(f"token {next(self.numbers)}", browser)

    def everything_shown(self):
        """But for the version, and the pictures."""
        answers = (table_answer(self.driver.screen(browser)) for browser in (*BROWSERS, None))
        return [to_json(answer, exclude={"version", "pictures"}) for answer in answers]

    def link(self, browser, seat):
        self.driver.link(browser, seat, secret := f"secret {next(self.numbers)}")
        assert browser in (self.host, self.holders[seat])
        self.valid |= {each: secret for each, holder in enumerate(self.holders) if holder == self.holders[seat]}
        self.made.append((secret, browser != self.holders[seat], browser == self.host == self.holders[seat]))

    def arrive(self, browser, _):
        secret, is_anothers, with_host = self.luck.choice(self.made[-6:] or [("a guess", False, False)])
        seats = [seat for seat, valid in self.valid.items() if valid == secret]
        if not seats:
            before = self.everything_shown()
            with refused("bad-secret"):
                self.driver.ask(links.arrive, browser, self.keys(browser), secret)
            assert self.everything_shown() == before
            self.done["revoked"] += 1
            return
        self.driver.ask(links.arrive, browser, self.keys(browser), secret)
        for seat in seats:
            if is_anothers and self.holders[seat] != browser:
                self.done["invited"] += 1
                for other in (*BROWSERS, None):
                    assert seat in dict(told(self.driver, other))
            self.holders[seat] = browser
        self.host = browser if with_host else self.host

    def leave(self, browser, seat):
        self.driver.ask(seating.leave, browser, seat)
        self.holders[seat] = self.valid[seat] = None

    def reseat(self, browser, seat):
        self.driver.ask(seating.reseat, browser, seat, SeatRequest("open"), LEVELS)
        self.holders[seat] = self.valid[seat] = None

    def join(self, browser, _):
        self.driver.ask(seating.join, browser, self.keys(browser), [SeatRequest()], open_hands=False)
        self.holders[self.holders.index(None)] = browser

    def picture(self, browser, seat):
        before, picture = self.everything_shown(), self.luck.choice(get_args(ReactionName))
        version = self.driver.ask(requests.send_reaction, browser, seat, picture).version
        assert self.holders[seat] == browser
        assert self.everything_shown() == before
        for holder in filter(None, self.holders):
            sent = to_json(self.driver.screen(holder).reactions[-1]).decode()
            assert sent == f'{{"version":{version},"seat":{seat},"picture":"{picture}"}}'

    def play(self, *_):
        table = self.driver.table
        if table.to_move is not None:
            self.driver.enter([Moved(move=str(self.luck.choice(table.play.view(table.to_move).legal_moves())))])

    def check(self):
        for browser in BROWSERS:
            screen = self.driver.screen(browser)
            own = [seat for seat, holder in enumerate(self.holders) if holder == browser]
            assert (list(screen.my_seats), screen.is_host) == (own, browser == self.host)
            assert {screen.view.seat, *screen.hands} <= {None, *own}
        assert b"secret" not in b"".join(self.everything_shown())

    def run(self, steps):
        for _ in range(steps):
            act = self.luck.choice(
                [self.leave, self.reseat, self.play, *[self.link, self.arrive, self.join, self.picture] * 2]
            )
            with suppress(RefusedError):
                act(self.luck.choice(BROWSERS), self.luck.randrange(3))
                self.done[act.__name__] += 1
            self.check()
        live, replayed = self.everything_shown(), Table("TABLE", self.driver.log[0])
        for entry in self.driver.log:
            replayed.apply(read_entry(entry.model_dump_json()))
        self.driver.table = replayed
        assert self.everything_shown() == live
        assert {seat: key for key, link in replayed.seats.links.items() for seat in link.seats} == {
            s: k for s, k in self.valid.items() if k
        }


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_no_revoked_link_and_no_picture_gives_away_a_seat_or_a_card(seed):
    week = Week(seed)
    week.run(400)
    assert set(week.done) == {"link", "arrive", "revoked", "invited", "leave", "reseat", "join", "picture", "play"}
