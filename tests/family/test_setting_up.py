"""What a set-up or a class link picks holds for that table. Only a grown-up's edit changes a remembered player."""

import json
import re

import pytest

from rainbowcards.games.rainbow.rules.cards import COLOURS
from rainbowcards.web.pages.setup.picks import Picks
from tests.family.homes import EVA, ROBOT, Browser, file_of
from tests.web.devices import refusal

LITTLE = {"reads": False, "help": "sparkle", "one_fewer": True}
DECK_ID = "0" * 16
SHORT_RAINBOWS = {f"{shape}-{number}": 2 for shape in ("circle", "square") for number in range(1, 6)}

# As the second release made it: an owl who is spoken to and needs 4 cards, a fox with the defaults, and Bolt.
RELEASED_LINK = (
    "eNpNjEEOQiEMRO8ya5auuIpxUUNR8vspoYgmhLtbdy5n3ptZMKZhiNcFmjSoI0LfgoDOlBxkEuOAJ0tzZI36Iez4oSSIlx3-hlk_"
    "-BVHqcnjXYeLwpPdxMmpvE7sW4C2UbT6-cKkXqgO561rZjPt2PsL3t8y-g"
)


def saved_players(home):
    return json.loads(home.file())["players"]


def id_of(home, name):
    return next(player["id"] for player in saved_players(home) if player["name"] == name)


def played(home, game="jellyfish", **picks):
    """The goals, and the first seat's name, animal, reading and help."""
    table = home.get(f"/api/tables/{home.press_play(game, picks)['code']}").json()
    seat = table["seats"][0]
    return table["options"].get("goal"), seat["name"], seat["avatar"], seat["profile"]["reads"], seat["profile"]["help"]


def test_what_is_picked_for_a_remembered_child_holds_for_that_table_alone(home):
    played(home, seats=[EVA | {"goal": 3, "reads": False}, ROBOT])
    before, picks = saved_players(home), home.picks("/new/jellyfish")
    picks["seats"][0] |= {"goal": 8, "reads": True}
    assert played(home, **picks) == ([8, 6], "Eva", "owl", True, "hints")
    assert saved_players(home) == before
    assert played(home, **home.picks("/new/jellyfish")) == ([3, 6], "Eva", "owl", False, "hints")


@pytest.mark.parametrize("has_played", [True, False])
def test_a_class_link_changes_no_player_and_not_the_next_set_up(home, has_played):
    if has_played:
        played(home, seats=[{"avatar": "fox"}, ROBOT])
    link = Picks(seats=[{"avatar": "fox", "goal": 3, "help": "none"}, ROBOT], hints=False).for_link()
    assert played(home, **home.picks(f"/new/jellyfish?picks={link}")) == ([3, 6], "", "fox", True, "none")
    picks = home.picks("/new/jellyfish")
    assert (played(home, **picks), picks["hints"], picks["link"]) == ((None, "", "fox", False, "hints"), True, "")
    assert len(saved_players(home)) == 1


def test_a_released_class_link_gives_the_same_table_whoever_has_played_here(home):
    played(home, seats=[{"avatar": "fox", **LITTLE}, ROBOT])
    code = home.press_play("jellyfish", home.picks(f"/new/jellyfish?picks={RELEASED_LINK}"))["code"]
    table = home.get(f"/api/tables/{code}").json()
    owl, fox, robot = table["seats"]
    assert (table["options"]["goal"], table["options"]["variant"], robot["level"]) == ([4, 5, 5], "professor", "medium")
    assert [(seat["profile"]["reads"], seat["profile"]["help"]) for seat in (owl, fox)] == [
        (False, "sparkle"),
        (True, "hints"),
    ]


def test_a_remembered_name_is_that_child_with_their_own_help_whichever_the_animal(home):
    played(home, seats=[EVA | LITTLE, ROBOT])
    before = saved_players(home)
    assert played(home, seats=[{"name": "eva", "avatar": "cat"}, ROBOT]) == ([5, 6], "eva", "cat", False, "sparkle")
    assert saved_players(home) == before
    assert played(home, **home.picks("/new/jellyfish"))[1:3] == ("Eva", "owl")


def test_a_name_that_is_in_two_seats_is_questioned_and_remembered_once(home):
    seats = [EVA, {"name": "EVA", "avatar": "cat"}]
    for _ in range(2):
        assert home.post("/new/rainbow", {"seats": seats}).text.count("Another seat has that name") == 1
        assert home.press_play("rainbow", {"seats": seats})["has_room"]
        assert [(player["name"], player["avatar"]) for player in saved_players(home)] == [("Eva", "owl")]


def test_a_name_typed_under_a_nameless_animal_keeps_its_help(home):
    played(home, seats=[{"avatar": "fox", **LITTLE}, ROBOT])
    played(home, seats=[{"avatar": "fox", "name": "Lily"}, ROBOT])
    assert played(home, seats=[{"player": id_of(home, "Lily")}, ROBOT]) == ([5, 6], "Lily", "fox", False, "sparkle")


@pytest.mark.parametrize(
    ("game", "robots", "goal"),
    [("jellyfish", 1, [5, 6]), ("jellyfish", 2, [4, 5, 5]), ("rainbow", 1, [6, 7]), ("rainbow", 2, [5, 6, 6])],
)
def test_a_little_one_needs_one_card_fewer_than_the_others_at_any_table(home, game, robots, goal):
    played(home, seats=[EVA | LITTLE, ROBOT])
    assert played(home, game, seats=[EVA, *[ROBOT] * robots]) == (goal, "Eva", "owl", False, "sparkle")


def test_jellyfish_speaks_to_a_new_player_until_a_grown_up_says_that_they_read(home):
    assert [played(home, game, seats=[EVA, ROBOT])[3] for game in ("jellyfish", "rainbow")] == [False, True]
    assert home.join(EVA)[0]["profile"]["reads"] is False
    home.post(f"/players/{id_of(home, 'Eva')}", {"reads": True})
    assert played(home, seats=[EVA, ROBOT])[3] is True


def test_a_reader_of_format_1_stays_one_also_through_a_file_and_a_backup_can_still_bring_speech(home):
    eva, other = {"id": "1" * 16, **EVA, "reads": True}, Browser(home.client)
    home.open_file(file_of(players=[eva]))
    other.open_file(home.file())
    for device in (home, other):
        assert played(device, seats=[EVA, ROBOT])[3] is device.join(EVA)[0]["profile"]["reads"] is True
        assert "little ones’ game" not in device.get("/players").text
    home.open_file(file_of(players=[eva | {"reads": False}]))
    assert played(home, seats=[EVA, ROBOT])[3] is False


def test_a_name_that_joins_twice_at_once_is_remembered_once(home):
    for _ in range(2):
        assert len(home.join(EVA, {"name": "eva", "avatar": "cat"})) == 2
        assert [(player["name"], player["avatar"]) for player in saved_players(home)] == [("Eva", "owl")]


def test_a_name_that_is_corrected_at_the_table_is_remembered_or_gives_the_seat_to_the_child_who_has_it(home):
    home.start(seats=[{"name": "Jan", "help": "sparkle"}, ROBOT])
    code = home.start(seats=[{"name": "Evq", "avatar": "owl"}, ROBOT]).code
    for name, player, help_ in (("Eva", "Eva", "hints"), ("JAN", "Jan", "sparkle"), ("Eva", "Eva", "hints")):
        seat = home.post(f"/api/tables/{code}/name", {"seat": 0, "name": name}).json()["seats"][0]
        assert (seat["name"], seat["profile"]["player"], seat["profile"]["help"]) == (name, id_of(home, player), help_)
        assert sorted(player["name"] for player in saved_players(home)) == ["Eva", "Jan"]


def test_an_edit_makes_no_second_child_of_one_name(home):
    home.start(seats=[EVA, {"name": "Jan"}])
    answer = home.request("POST", f"/players/{id_of(home, 'Jan')}", json={"name": "eva"})
    assert refusal(answer) == (409, "same-player")


def test_a_siblings_animal_is_shown_as_taken_and_a_set_up_says_who_has_another_today(home):
    for name in ("Eva", "Jan"):
        home.start(seats=[{"name": name, "avatar": "cat"}, ROBOT])
    home.start(seats=[{"name": "Ola", "avatar": "frog"}, ROBOT])
    evas_form = home.get("/players").text.split(f'data-player="{id_of(home, "Eva")}"')[1].split("</form>")[0]
    assert re.findall(r"(\w+)&#34;}\" disabled>.*?\"owner\">(\w+)", evas_form, re.DOTALL) == [("frog", "Ola")]
    page = home.post("/new/jellyfish", {"seats": [{"player": id_of(home, name)} for name in ("Eva", "Jan")]}).text
    assert re.findall(r"(\w+) has another animal today", page) == ["Jan"]


@pytest.mark.slow
def test_after_two_wins_the_next_robot_peeps_out_and_is_marked_in_its_seats_dialog(home):
    for _ in range(2):
        table = home.play(seats=[EVA | {"goal": 3}, {"kind": "bot", "level": "random", "goal": 8}])
        assert table.look()["winners"] == [0]
    page = home.get("/new/jellyfish").text
    assert "Play with Sprout this time?" in page
    assert re.findall(r'robot offered">\s*<input[^>]*name="who-1"[^>]*&#34;(\w+)&#34;}', page) == ["easy"]


@pytest.mark.parametrize("cards", [SHORT_RAINBOWS, {"circle-1": 1}], ids=["a smaller goal", "half counted"])
def test_the_editor_opens_any_file_that_it_has_saved(home, cards):
    file = home.post("/deck-editor/rainbow/file", {"id": DECK_ID, "cards": cards}).content
    assert home.request("POST", "/upload/deck/rainbow/draft", content=file).json()["cards"] == cards


def test_a_deck_that_needs_a_smaller_goal_says_so_and_is_played_and_printed_with_it(home):
    draft = {"id": DECK_ID, "cards": SHORT_RAINBOWS, "options": {"colours": {"circle": COLOURS[::-1]}}}
    assert "It plays with a smaller goal: 5 cards" in home.post("/deck-editor/rainbow", draft).text
    home.post("/deck-editor/rainbow/keep", draft)
    assert played(home, "rainbow", **home.picks(f"/new/rainbow?deck={DECK_ID}"))[0] == 5
    assert "&#34;goal&#34;: 5" in re.search('data-print="([^"]*)"', home.get("/new/rainbow").text)[1]


@pytest.mark.parametrize("variant", ["standard", "professor", "together"])
def test_a_full_table_is_drawn_with_no_room_for_one_more(home, variant):
    pages = [
        home.post("/new/jellyfish", {"seats": [LITTLE] * count, "options": {"variant": variant}}) for count in (3, 4)
    ]
    assert ["data-add" in page.text for page in pages] == [True, False]
