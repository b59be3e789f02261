"""A few devices do all that families do, in any order and with wrong clocks, and nothing of theirs is ever lost.

It sees a device only through its pages and its file. To add something that can happen, write a rule that says what it
may change, in `Home.games`, `Home.edits` and `Home.decks`; the invariant holds every device to the rest.
`RAINBOWCARDS_TEST_EXAMPLES=200` makes a long run.
"""

import json
import os
import time
from contextlib import closing
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from rainbowcards.web.pages.setup.picks import Picks
from tests.family.homes import ONE_KIND
from tests.family.stores import InApps, OnServer
from tests.web.devices import Device, play_out

# Two children with names, and two who are known by their animals alone. Each keeps to animals of their own.
ANIMALS = {"Eva": ("owl", "panda"), "Jan": ("frog", "bear"), 1: ("fox", "cat"), 2: ("rabbit", "penguin")}
DEFAULTS = {"name": "", "reads": True, "help": "hints", "goal": None}
YEAR = 365 * 24 * 3600

devices = st.integers(0, 2)
children = st.sampled_from(list(ANIMALS))
picks = st.fixed_dictionaries(
    {
        "reads": st.booleans(),
        "help": st.sampled_from(["hints", "sparkle", "none"]),
        "goal": st.sampled_from([None, 3, 4]),
    }
)
moments = st.sampled_from(["during the next", "before the next", "after the game"])
numbers = count()


def child_of(player):
    by_animal = (child for child in (1, 2) if player["avatar"] in ANIMALS[child])
    return player["name"].partition(" ")[0].title() or next(by_animal)


def known_by(player):
    return player["name"].casefold() or player["avatar"]


def settings_of(player):
    return {name: player[name] for name in ("avatar", "name", "reads", "help")} | {
        "goal": player["goals"].get("jellyfish")
    }


def is_chosen(player, name):
    return settings_of(player)[name] != DEFAULTS[name] or name in [each.split()[0] for each in player.get("chosen", ())]


def deck_of(deck):
    """A second version of a deck may be given a number after its name."""
    return deck["name"].partition(" (")[0], deck["cards"]["red-blue"]


class Home:
    """A device, and what the test knows that it must have."""

    def __init__(self, browser):
        self.browser, self.content = browser, None
        self.kept = {"players": [], "decks": [], "pictures": []}  # its file, as it was after the last step
        self.games, self.decks = set(), set()
        self.edits = {}  # by a player's id, what grown-ups have set
        self.met = set()  # the ids of all the players that it has had, or seen in a file
        self.allowed_twice = set()  # the children whom the file of this step has twice itself

    def player_for(self, child):
        return next((player for player in self.kept["players"] if child_of(player) == child), None)

    def seat_for(self, child, *, by_typing=False):
        player = self.player_for(child)
        if player is None:
            return {"name": child if isinstance(child, str) else "", "avatar": ANIMALS[child][0]}
        if by_typing and player["name"]:
            return {"name": player["name"].upper(), "avatar": ANIMALS[child][1]}
        return {"player": player["id"], **settings_of(player)}


class SharedTable:
    def __init__(self, code, homes, tokens):
        self.code, self.homes, self.tokens = code, homes, tokens

    def device(self, seat):
        return Device(self.homes[seat].browser.client, self.code, self.tokens[seat])

    def play_out(self):
        play_out(self.device(0), self.device(1))
        game = next(numbers)
        for home in self.homes:
            home.games.add(game)
        return game


class Families(RuleBasedStateMachine):
    def __init__(self, store):
        super().__init__()
        self.store, self.homes, self.table = store, [Home(store.new_device()) for _ in range(3)], None
        self.files, self.clock_error, true_time = [], 0, time.time
        self.has_restarted = False
        self._clock = patch("time.time", lambda: true_time() + self.clock_error)
        self._clock.start()

    def teardown(self):
        self._clock.stop()

    @rule(device=devices, child=children, other=children, picked=picks | st.just({}), by_typing=st.booleans())
    def play(self, device, child, other, picked, by_typing):
        home = self.homes[device]
        other = other if other != child else next(each for each in ANIMALS if each != child)
        seats = [home.seat_for(child, by_typing=by_typing) | picked, home.seat_for(other)]
        self._play(home, {"seats": seats, "deck": ONE_KIND, "goal": 3, "open_hands": True})

    @rule(device=devices, picked=picks)
    def follow_a_class_link(self, device, picked):
        home, seats = self.homes[device], [{"avatar": "fox", **picked}, {"avatar": "rabbit"}]
        link = Picks(seats=seats, deck=ONE_KIND, goal=3, open_hands=True).for_link()
        self._play(home, home.browser.picks(f"/new/jellyfish?picks={link}"))

    def _play(self, home, picked):
        answer = home.browser.press_play("jellyfish", picked)
        play_out(Device(home.browser.client, answer["code"], answer["token"]))
        home.games.add(next(numbers))

    @precondition(lambda self: any(home.kept["players"] for home in self.homes))
    @rule(data=st.data(), picked=picks, what=st.sampled_from(["settings", "settings", "avatar", "name"]))
    def edit_a_player(self, data, picked, what):
        home = data.draw(st.sampled_from([home for home in self.homes if home.kept["players"]]))
        player = home.player_for(data.draw(st.sampled_from(sorted({*map(child_of, home.kept["players"])}, key=str))))
        before, child = settings_of(player), child_of(player)
        after = before | (picked if what == "settings" else {})
        if what == "name" and player["name"]:
            after["name"] = f"{child} {next(numbers)}"
        elif what == "avatar":
            taken = {each["avatar"] for each in home.kept["players"]}
            after["avatar"] = next((animal for animal in ANIMALS[child] if animal not in taken), player["avatar"])
        body = {name: after[name] for name in ("avatar", "name", "reads", "help")}
        home.browser.post(
            f"/players/{player['id']}", body | {"goals": {"jellyfish": after["goal"]} if after["goal"] else {}}
        )
        home.edits.setdefault(player["id"], {}).update(after.items() - before.items())

    @rule(device=devices, is_new=st.booleans(), name=st.sampled_from(["Ours", "Granny's"]), size=st.integers(20, 23))
    def keep_a_deck(self, device, is_new, name, size):
        home = self.homes[device]
        decks = sorted(home.kept["decks"], key=lambda deck: (deck["name"], deck_of(deck)))
        id_ = f"{next(numbers):016x}" if is_new or not decks else decks[0]["id"]
        home.browser.post("/deck-editor/jellyfish/keep", {"id": id_, "name": name, "cards": {"red-blue": size}})
        home.decks = {deck_of(deck) for deck in decks if deck["id"] != id_} | {(name, size)}

    @rule(device=devices, age=st.integers(0, 3))
    def open_a_file(self, device, age):
        """One that any device could have saved, just now or a few steps ago."""
        if not self.files:
            return
        home, (content, games, decks) = self.homes[device], self.files[-1 - age % len(self.files)]
        theirs, ours = json.loads(content)["players"], home.kept["players"]
        assert home.browser.open_file(content).status_code == 200
        once = home.browser.file()
        assert set(home.browser.open_file(content).json().values()) == {0}
        assert home.browser.file() == once, "opening a file twice is not opening it once"

        home.games |= games
        home.decks |= decks
        after = json.loads(once)["players"]
        assert not ({each["id"] for each in after} - {each["id"] for each in ours}) & home.met, "a child is doubled"
        home.met |= {player["id"] for player in theirs}
        all_theirs = [*map(child_of, theirs)]
        home.allowed_twice = {child for child in all_theirs if all_theirs.count(child) > 1}
        for player in theirs:
            versions = [each for each in after if child_of(each) == child_of(player)]
            assert versions, "a child did not arrive"
            for name in ("reads", "help", "goal"):
                if settings_of(player)[name] != DEFAULTS[name]:
                    assert any(is_chosen(each, name) for each in versions), "a default has beaten a chosen value"

    @rule(years=st.integers(-20, 20))
    def set_the_clock_wrong(self, years):
        self.clock_error = years * YEAR

    @precondition(lambda self: self.files[3:] and not self.has_restarted)  # once, as a server is slow to start
    @rule()
    def restart(self):
        self.store.restart()
        self.has_restarted = True

    @precondition(lambda self: self.store.has_links)
    @rule(host=devices, step=st.integers(1, 2), child=children, when=moments)
    def play_with_a_guest(self, host, step, child, when):
        """She follows her link at once too, or a short run might never get to it."""
        third = (host - step) % len(self.homes)
        host, guest = self.homes[host], self.homes[(host + step) % len(self.homes)]
        table = host.browser.start(seats=[host.seat_for(child), {"kind": "open"}], deck=ONE_KIND, goal=3)
        seat = guest.seat_for("Jan")
        joined = guest.browser.post(
            f"/t/{table.code}/join", {"players": [{"name": seat["name"], "avatar": seat["avatar"]}]}
        )
        self.table = SharedTable(table.code, [host, guest], [table.token, joined.json()["token"]])
        self.table.play_out()
        self.follow_a_seats_link(third, when)

    @precondition(lambda self: self.table)
    @rule(device=devices, when=moments)
    def follow_a_seats_link(self, device, when):
        table, host, left = self.table, self.table.device(0), self.table.homes[1]
        if when == "during the next":
            host.post("/next", version=host.look()["version"])
            while not table.device(1).look()["legal_moves"]:
                host.move()
            table.device(1).move()
        secret = table.device(1).post("/seats/1/link").json()["secret"]
        table.homes[1] = self.homes[device]
        table.tokens[1] = table.homes[1].browser.post(f"{host.path}/arrive", {"secret": secret}).json()["token"]
        if when == "before the next":
            host.post("/next", version=host.look()["version"])
            table.play_out()
        elif when == "during the next":
            left.games.add(table.play_out())

    @precondition(lambda self: self.store.has_links)
    @rule(device=devices)
    def lose_the_cookie_and_follow_the_computers_link(self, device):
        home = self.homes[device]
        if any(home.kept[part] for part in ("players", "decks", "pictures")):
            home.browser, self.table = self.store.bring_back(home.browser), None

    @precondition(lambda self: self.table)
    @rule()
    def delete_the_table(self):
        assert self.table.device(0).delete().status_code == 204
        self.table = None

    @invariant()
    def nothing_has_gone_and_nobody_is_doubled(self):
        for home in self.homes:
            content = home.browser.file()
            before, kept = home.kept, json.loads(content)
            assert len(kept["pictures"]) == len(home.games)
            assert all(picture in kept["pictures"] for picture in before["pictures"])
            assert {*map(deck_of, kept["decks"])} == home.decks
            self._check_players(home, before["players"], kept["players"])
            if content != home.content:
                self._check_on_an_empty_device(content)
                self.files.append((content, set(home.games), set(home.decks)))
            home.content, home.kept, home.allowed_twice = content, kept, set()
            home.met |= {player["id"] for player in kept["players"]}

    def _check_players(self, home, before, after):
        now = {player["id"]: player for player in after}
        for player in before:
            chosen = {name: value for name, value in settings_of(player).items() if value != DEFAULTS.get(name)}
            chosen |= home.edits.get(player["id"], {})
            assert settings_of(now.pop(player["id"])).items() >= chosen.items(), "a chosen setting has gone"
        for player in now.values():
            if child_of(player) not in home.allowed_twice:
                assert known_by(player) not in map(known_by, before), "a child is doubled"

    def _check_on_an_empty_device(self, content):
        empty = self.store.new_device()
        assert empty.open_file(content).status_code == 200
        assert json.loads(empty.file()) == json.loads(content)


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "examples"), [(OnServer, 4), (InApps, 8)])
def test_no_setting_deck_or_picture_goes_and_no_child_is_doubled(kind, examples, tmp_path):
    limits = settings(
        max_examples=int(os.environ.get("RAINBOWCARDS_TEST_EXAMPLES", examples)),
        stateful_step_count=20,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # the steps are printed, and shrinking them would take many minutes
        suppress_health_check=list(HealthCheck),
    )
    with closing(kind(tmp_path)) as store:
        run_state_machine_as_test(seed(20)(lambda: Families(store)), settings=limits)
