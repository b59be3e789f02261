import json

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from rainbowcards.lab.varying import with_group
from tests.cli.running import run

SHARKS = catalog.parts("jellyfish").metrics().groups["shark"]


@pytest.mark.parametrize(
    ("game", "vary", "values", "settings"),
    [
        ("jellyfish", "shark", [0, 6, 13], {"players": 4, "first": 1}),
        ("jellyfish", "goal", [4, [4, 6]], {"bots": ["random", "medium"]}),
        ("jellyfish", "players", [2, 4], {}),
        ("jellyfish", "variant", ["standard", "professor"], {"bots": ["random", "medium"], "rotate": True}),
        ("rainbow", "rain", [0, 9], {"rainbows": 3}),
    ],
)
@pytest.mark.slow
def test_each_point_is_what_a_separate_simulation_gives(game, vary, values, settings):
    result = rc.sweep(game, vary, values, games=60, seed=3, **settings)
    points = result.to_dict()["points"]
    assert [point["value"] for point in points] == values
    built_in = catalog.ruleset(game).built_in_deck
    for value, point in zip(values, points, strict=True):
        if vary == "shark":
            change = {"deck": with_group(built_in, SHARKS, value)}
        else:
            change = {"deck": built_in | {vary: value}} if vary in built_in else {vary: value}
        assert point == {"value": value} | rc.simulate(game, games=60, seed=3, **settings, **change).to_dict()
    assert result._repr_html_().count("Line chart") >= 2


def test_a_group_is_swapped_evenly_with_plain_cards():
    deck = catalog.ruleset("jellyfish").built_in_deck
    assert with_group(deck, SHARKS, 6) == deck
    for size in range(49):
        changed = with_group(deck, SHARKS, size)
        sharks = [changed[card] for card in SHARKS if SHARKS[card] in deck]
        assert (sum(sharks), sum(changed.values())) == (size, sum(deck.values()))
        assert max(sharks) - min(sharks) <= 1


@pytest.mark.slow
def test_the_command_shows_that_sharks_help_the_last_seat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    line = "sweep jellyfish --players 4 --vary Sharks=0,6,24 --games 4000 --seed 1 --json --out s.html --out s.csv"
    printed = json.loads(run(tmp_path, *line.split(" ")).out)
    last = [point["wins_by_seat"][3] / point["games"] for point in printed["points"]]
    assert last == pytest.approx([0.13, 0.17, 0.24], abs=0.02)
    assert printed["summary"][0]["answer"] == "shark=24."
    assert "Wins of the fourth player, with shark=24" in (tmp_path / "s.csv").read_text(encoding="utf-8")


def test_a_sweep_of_games_that_never_end_says_so():
    said = str(rc.sweep("rainbow", "rain", ["easy"], bots="random", games=1, max_moves=50, seed=1))
    assert "no telling" in said
    assert "some games were stopped" in said


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--vary shrak=1,2", 'did you mean "shark"'),
        ("--vary shark=6,49", "with shark=49: the deck has too few plain cards to swap, so 48 is the most"),
        ("--vary shark=1,-2", "a whole number"),
        ("--vary shark=1,,2", "a whole number"),
        ("--vary shark=1,1", "twice"),
        ("--vary shark", "needs values"),
        ("--vary shark=1 --vary rare=2", "keep one --vary"),
        ("--vary goal=4/5/6", "[4, 5, 6], for 2 players"),
        ("--vary goal=4,5 -o goal=6", "both varied and set"),
        ("--vary red-blue=1,300", "with red-blue=300"),
    ],
)
def test_a_mistake_is_named_before_any_game(tmp_path, flags, said):
    assert said in run(tmp_path, "sweep", "jellyfish", *flags.split()).refusal()
