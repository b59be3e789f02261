"""A device remembers its players and its last set-up."""

import pytest

from rainbowcards.family.family import Family
from rainbowcards.family.items import Picture, Player, new_id
from rainbowcards.family.limits import MAX_FAMILY_PLAYERS
from rainbowcards.family.players import recognise
from rainbowcards.family.robots import after_game, next_robot
from rainbowcards.tables.refusals import RefusedError
from tests.family.homes import EVA, ROBOT, Browser, finished
from tests.web.devices import new_table, refusal


@pytest.mark.slow
def test_whoever_plays_is_remembered_once_by_that_device_alone(home, client):
    for _ in range(2):
        seat = home.start(seats=[EVA | {"reads": False, "help": "sparkle"}, ROBOT]).look()["seats"][0]
    assert home.players() == [{"name": "Eva", "avatar": "owl", "profile": seat["profile"]}]
    assert (seat["profile"]["reads"], seat["profile"]["help"]) == (False, "sparkle")
    assert Browser(client).players() == []


def test_whoever_joins_a_table_is_remembered_once_even_if_their_animal_is_taken(home):
    cat, owl = {"name": "", "avatar": "cat"}, {"name": "", "avatar": "owl"}
    first = [seat["profile"] for seat in home.join(EVA, cat)]
    again = [seat["profile"] for seat in home.join(cat, EVA | {"avatar": "frog"}, owl)]
    assert again[:2] == first[::-1] != [None, None]
    assert sorted((player["name"], player["avatar"]) for player in home.players()) == [
        ("", "cat"),
        ("", "owl"),
        ("Eva", "owl"),
    ]


def test_the_next_set_up_has_the_last_players_with_their_own_goal_for_each_game(home):
    home.start(seats=[EVA | {"goal": 3}, {"name": "Jan"}, ROBOT], options={"variant": "professor"})
    jellyfish, rainbow = home.picks("/new/jellyfish"), home.picks("/new/rainbow")
    assert home.start(**jellyfish).look()["options"]["goal"] == [3, 4, 4]
    assert home.start("rainbow", **rainbow).look()["options"]["goal"] == 6
    assert [seat["name"] for seat in jellyfish["seats"] + rainbow["seats"]] == ["Eva", "Jan", ""] * 2
    assert (jellyfish["options"], rainbow["options"]) == ({"variant": "professor"}, {"rainbows": 3})


def test_a_changed_or_deleted_player_shows_in_the_set_up_and_no_other_device_can_touch_them(home, client):
    home.start()
    path = f"/players/{home.players()[0]['profile']['player']}"
    changes = {"avatar": "cat", "name": "<b>Evička", "reads": False, "help": "none", "goals": {"jellyfish": 5}}
    assert refusal(Browser(client).request("POST", path, json=changes)) == (404, "no-player")
    for wrong in ({"goals": {"rainbow": 3}}, {"avatar": "dog"}, {"name": "x" * 61}, {"goals": {"chess": 4}}):
        assert refusal(home.request("POST", path, json=changes | wrong)) == (422, "invalid")
    home.post(path, changes)
    table = home.start(**home.picks("/new/jellyfish")).look()
    seat, goal = table["seats"][0], table["options"]["goal"][0]
    assert (seat["name"], seat["avatar"], goal, seat["profile"]["help"]) == ("<b>Evička", "cat", 5, "none")
    assert "<b>Evička" not in home.get("/players").text
    Browser(client).request("DELETE", path)
    assert home.players()
    home.request("DELETE", path)
    assert (home.players(), home.picks("/new/jellyfish")["seats"][0]["name"]) == ([], "")


@pytest.mark.slow
def test_past_the_limit_a_new_player_is_told_and_can_play_and_nobody_is_forgotten(home):
    answers = [
        home.press_play("rainbow", {"seats": [{"name": f"{number}"}, ROBOT]})
        for number in range(MAX_FAMILY_PLAYERS + 1)
    ]
    assert [answer["has_room"] for answer in answers] == [True] * MAX_FAMILY_PLAYERS + [False]
    assert {player["name"] for player in home.players()} == set(map(str, range(MAX_FAMILY_PLAYERS)))
    assert [seat["profile"] for seat in home.join(EVA)] == [None]
    assert home.get(f"/api/tables/{answers[-1]['code']}").json()["legal_moves"]


@pytest.mark.parametrize(
    ("people", "players", "same"),
    [
        ("Eva:cat", "Eva:owl", [0]),
        ("EVA:owl", "Eva:owl", [0]),
        ("Eva:owl", "Jan:owl :owl", [None]),
        (":owl", "Eva:owl :cat :owl", [2]),
        ("owl:cat", ":owl", [None]),
        ("Eva:cat Eva:owl", "Eva:owl", [None, 0]),
        ("Eva:owl Eva:owl", "Eva:owl", [0, None]),
        ("Eva:owl Evička:cat:1", "Eva:owl:1", [None, 0]),
    ],
)
def test_the_same_child_has_the_same_id_or_else_name_or_with_no_name_animal(people, players, same):
    def player(name, avatar, id_=None):
        return Player(id=id_ * 16 if id_ else new_id(), name=name, avatar=avatar)

    people, players = ([player(*word.split(":")) for word in words.split()] for words in (people, players))
    assert recognise(people, players) == [None if number is None else players[number] for number in same]


def test_people_who_cannot_be_remembered_still_play_and_a_repeat_makes_no_second_table(home, monkeypatch):
    async def refuse(*_):
        raise RefusedError("storage", "the disk is full")

    def press_play():
        return home.press_play("rainbow", {"seats": [EVA, ROBOT]}, request_secret="s" * 32)["code"]

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Family, "change", refuse)
        code = press_play()
        assert ([seat["name"] for seat in home.join(EVA)], home.players()) == (["Eva"], [])
    assert (press_play(), press_play(), len(home.players())) == (code, code, 1)


def test_a_page_with_no_cookie_seats_nobody(client):
    host, page = new_table(client), Browser(client, cookie="")
    for path, body in (("/new/rainbow/play", {"picks": {}}), (f"/t/{host.code}/join", {"players": [EVA]})):
        assert refusal(page.request("POST", path, json=body)) == (403, "no-cookie")
    assert host.look()["status"] == "lobby"


def test_a_page_that_joins_its_own_table_gains_the_seat_though_it_sends_no_origin(home):
    code = home.start(seats=[EVA, {"kind": "open"}]).code
    assert home.post(f"/t/{code}/join", {"players": [{"name": "Jan", "avatar": "cat"}]}).json()["seats"] == [0, 1]


@pytest.mark.parametrize(
    ("games", "beaten", "offered"),
    [
        ("+easy", ["easy"], None),
        ("+easy +easy", ["easy"], "medium"),
        ("+easy -easy +easy", ["easy"], None),
        ("+easy -medium -medium", ["easy"], "easy"),
        ("+expert +expert", ["expert"], None),
        ("-random -random", [], None),
    ],
)
def test_two_wins_bring_the_next_robot_and_two_losses_a_gentler_one(games, beaten, offered):
    player, record = Player(id="0" * 16, avatar="owl"), finished("jellyfish", 1).record().to_dict()
    for game in games.split():
        seats = [{"avatar": "owl", "arm": 0, "player": player.id}, {"avatar": "fox", "arm": 1, "level": game[1:]}]
        player = after_game(player, Picture(played=0, record=record, seats=seats, winners=[int(game[0] == "-")]))
    assert (player.beaten["jellyfish"], next_robot([player], "jellyfish", game[1:])) == (beaten, offered)


def test_a_game_that_is_put_away_is_still_there_and_can_be_brought_back(home, client):
    table = home.start()
    link = f'href="t/{table.code}"'
    assert refusal(Browser(client).request("POST", f"/put-away/{table.code}", json={"on": True})) == (404, "no-table")
    for on in (True, False):
        home.post(f"/put-away/{table.code}", {"on": on})
        assert (link in home.get("/").text, link in home.get("/put-away").text) == (not on, on)
    assert table.look()["status"] == "playing"
