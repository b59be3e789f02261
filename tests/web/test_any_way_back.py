"""People join, leave, lose cookies and change devices while addresses come and go, in any order.

The test keeps its own account of who has which seat. No browser is sent a hand that it may not see, and everyone gets
back with one link. `RAINBOWCARDS_TEST_EXAMPLES=200` makes a long run.
"""

import os
import re
from collections import Counter
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from rainbowcards.server.network.addresses import link_url
from rainbowcards.tables import links
from rainbowcards.tables.keys import key_of, new_secret
from tests.web.addresses import COMPUTER, house_in, names_in

places = st.sampled_from(["computer", "home", "far"])
anyone = st.integers(0, 11)
numbers = count()


class Party:
    """The one or two people at a device."""

    def __init__(self, browser, place, size):
        self.browser, self.place, self.seats = browser, place, []
        self.names = [f"Player {next(numbers)}" for _ in range(size)]
        self.is_lost = False
        self.must_lift = False  # they have arrived from behind a curtain, and have not lifted it since


class Evenings(RuleBasedStateMachine):
    def __init__(self, house, done):
        super().__init__()
        self.house, self.done = house, done
        self.strangers = [house.browser(COMPUTER)]  # with the browsers that have lost their seats
        self.dead_links = []

    def address(self, place):
        return COMPUTER if place == "computer" else getattr(self.house, place)

    def party(self, number, *, is_lost=False):
        found = [party for party in self.parties if party.is_lost == is_lost]
        return found[number % len(found)] if found else None

    def look(self):
        return self.strangers[0].table(self.code)

    @initialize(
        place=places, size=st.integers(1, 2), guests=st.sampled_from([("far", "home"), ("home", "far"), ("far",)])
    )
    def set_a_table_up(self, place, size, guests):
        self.host = host = Party(self.house.browser(self.address(place)), place, size)
        if place == "far":
            host.browser.join(self.house.browser(COMPUTER).start("jellyfish", "Mum", "open"), "A visitor")
        self.code = host.browser.start("rainbow", *host.names, *["open"] * 2, open_hands=False)
        self.api, self.parties, host.seats = f"/api/tables/{self.code}", [host], list(range(size))
        for guest in guests:
            self.join(guest, 1)

    @rule(place=places, size=st.integers(1, 2))
    def join(self, place, size):
        free = [number for number, seat in enumerate(self.look()["seats"]) if seat["kind"] == "open"][:size]
        if free:
            party = Party(self.house.browser(self.address(place)), place, len(free))
            party.browser.join(self.code, *party.names)
            party.seats = free
            self.parties.append(party)
            self.done["join"] += 1

    @rule(who=anyone)
    def leave(self, who):
        if (party := self.party(who)) and party is not self.host:
            link = party.browser.post(f"{self.api}/seats/{party.seats[0]}/link").json()["secret"]
            for seat in party.seats:
                party.browser.post(f"{self.api}/leave", {"seat": seat})
            self.parties.remove(party)
            self.strangers.append(party.browser)
            self.dead_links.append(link)
            self.done["leave"] += 1

    @rule(moves=st.integers(1, 4))
    def play(self, moves):
        for party in [party for party in self.parties if not party.is_lost] * moves:
            table = party.browser.table(self.code)
            if table["curtain"] is not None:
                table = party.browser.post(f"{self.api}/curtain", {"seat": table["curtain"]}).json()
                party.must_lift = False
            if table["legal_moves"]:
                party.browser.post(f"{self.api}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
                self.done["move"] += 1

    @rule(who=anyone)
    def lose_a_cookie(self, who):
        if party := self.party(who):
            party.browser.cookies.clear()
            party.is_lost = True

    @rule(place=st.sampled_from(["home", "far"]))
    def get_a_new_address(self, place):
        old = self.address(place)
        self.house.change_home_address() if place == "home" else self.house.restart_tunnel()
        for party in self.parties:
            party.is_lost |= party.place == place
        for browser in (*self.strangers, *(party.browser for party in self.parties)):
            browser.address = self.address(place) if browser.address == old else browser.address

    @rule(who=anyone)
    def change_devices(self, who):
        if party := self.party(who):
            link = party.browser.message(f"/t/{self.code}/carry")
            self.strangers.append(party.browser)
            party.browser = self.house.browser(COMPUTER)
            self.arrive(party, link, "own link")
            self.dead_links.append(link.partition("=")[2])

    @rule(which=anyone)
    def try_a_link_that_has_ended(self, which):
        if self.dead_links:
            secret = {"secret": self.dead_links[which % len(self.dead_links)]}
            assert self.strangers[-1].request("POST", f"{self.api}/arrive", json=secret).status_code == 403
            self.done["ended link"] += 1

    @rule(who=anyone)
    def come_back(self, who):
        party = self.host if self.host.is_lost else self.party(who, is_lost=True)
        if party is self.host:
            self.arrive(party, *self.link_for_the_host())
        elif party:
            self.arrive(party, *self.link_for_a_guest(party))

    def link_for_the_host(self):
        if self.host.place == "far":
            secret, tables = new_secret(), self.house.site.tables
            self.house.client.portal.call(
                tables.change, self.code, None, lambda at: [links.recover(at, key_of(secret))]
            )
            return link_url(self.house.far, self.code, secret), "recovery link"
        computer = self.strangers[0]
        rows = computer.get("/families").text.split('<li class="panel">')[1:]
        [row] = [row for row in rows if self.host.names[0] in names_in(row) and "games: 0" not in row]
        return computer.message("/families/link", {"device": re.search("[0-9a-f]{64}", row)[0]}), "computer's link"

    def link_for_a_guest(self, party):
        self.house.all_go_away()
        told = self.host.browser.post(f"/t/{self.code}/tell").text
        if self.look()["status"] == "playing" and names_in(told) == party.names and "#seat=" in told:
            return self.host.browser.tell(self.code), "link in a message"
        return self.host.browser.message(f"/t/{self.code}/invite-again", {"seat": party.seats[-1]}), "host's link"

    def arrive(self, party, message, kind):
        assert set(party.browser.tap(message)) == set(party.names)
        party.place = "far" if party.browser.address == self.house.far else "home"
        party.is_lost, party.must_lift = False, len(party.seats) > 1
        self.done[kind] += 1

    @invariant()
    def each_browser_has_its_own_seats_and_sees_no_other_hand(self):
        for browser, party in [*((each.browser, each) for each in self.parties), (self.strangers[-1], None)]:
            own = party.seats if party and not party.is_lost else []
            table = browser.table(self.code)
            assert [number for number, seat in enumerate(table["seats"]) if seat["mine"]] == own
            assert table["is_host"] == (party is self.host and not party.is_lost)
            assert table["seat"] in (None, *own)
            assert not table["hands"]
            if table["view"] and (not own or party.must_lift):
                assert not table["view"]["hand"]
                assert 'class="slot' not in browser.get(f"/t/{self.code}").text

    def teardown(self):
        for _ in self.parties:
            self.come_back(0)
        assert not any(party.is_lost for party in self.parties)
        self.each_browser_has_its_own_seats_and_sees_no_other_hand()
        self.host.browser.request("DELETE", self.api)


@pytest.mark.slow
def test_no_browser_is_sent_anothers_hand_and_everyone_gets_back_with_one_link(tmp_path):
    limits = settings(
        max_examples=int(os.environ.get("RAINBOWCARDS_TEST_EXAMPLES", 5)),
        stateful_step_count=20,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # the steps are printed, and shrinking them would take many minutes
        suppress_health_check=list(HealthCheck),
    )
    with house_in(tmp_path) as house:
        run_state_machine_as_test(seed(21)(lambda: Evenings(house, Counter())), settings=limits)


@pytest.mark.slow
@pytest.mark.parametrize(("place", "link"), [("home", "computer's link"), ("far", "recovery link")])
def test_one_week_uses_every_kind_of_link(tmp_path, place, link):
    """So that each is checked, whatever Hypothesis draws."""
    with house_in(tmp_path) as house:
        week = Evenings(house, Counter())
        for step, *arguments in (
            (week.set_a_table_up, place, 1, ["far"]),
            (week.leave, 1),
            (week.join, "far", 2),
            (week.try_a_link_that_has_ended, 0),
            (week.get_a_new_address, "far"),
            (week.get_a_new_address, "home"),
            (week.come_back, 0),
            (week.play, 5),
            (week.come_back, 0),
            (week.lose_a_cookie, 1),
            (week.come_back, 0),
            (week.change_devices, 1),
        ):
            step(*arguments)
            week.each_browser_has_its_own_seats_and_sees_no_other_hand()
    assert set(week.done) == {
        "join",
        "leave",
        "move",
        "ended link",
        "link in a message",
        "host's link",
        "own link",
        link,
    }
