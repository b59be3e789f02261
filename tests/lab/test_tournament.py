import json

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.lab.ratings import fitted
from tests.cli.running import run
from tests.lab import own_bots


def test_the_command_rates_bots_and_each_pair_is_a_simulation(tmp_path):
    line = "tournament jellyfish --bots random,medium,easy --games 300 --seed 2 -o goal=5"
    printed = json.loads(run(tmp_path, *line.split(), "--json").out)
    assert [row["bot"] for row in printed["ratings"]] == ["medium", "easy", "random"]
    assert sum(row["rating"] for row in printed["ratings"]) == pytest.approx(0, abs=1e-4)
    assert all(row["low"] < row["rating"] < row["high"] for row in printed["ratings"])
    assert len(printed["pairs"]) == 3
    for pair in printed["pairs"]:
        alone = rc.simulate("jellyfish", bots=pair["bots"], games=300, seed=pair["seed"], rotate=True, goal=5)
        assert (pair["games"], pair["wins"]) == (300, alone.wins_by_bot)
    assert "vs medium" in run(tmp_path, *line.split(), encoding="ascii").out


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_seats_the_order_of_a_pair_does_not_matter(players):
    there, back = (
        rc.tournament("jellyfish", bots, players=players, games=2001, seed=1).to_dict()["pairs"][0]
        for bots in (["easy", "medium"], ["medium", "easy"])
    )
    assert there["games"] == pytest.approx(sum(there["wins"])) == 2001
    assert there["share"] + back["share"] == pytest.approx(1, abs=0.04)


def test_a_printed_interval_stays_within_what_can_be_won():
    result = rc.tournament("jellyfish", "medium,random", games=20, seed=1)
    pair = result.to_dict()["pairs"][0]
    assert f"({100 * pair['low']:.1f}-{100 * pair['high']:.1f})" in str(result)


def test_games_that_never_end_rate_nobody():
    result = rc.tournament("rainbow", [own_bots.First, "random"], games=2, seed=1, max_moves=20)
    assert "unfinished: 2." in str(result)
    assert "±" not in str(result)
    assert [row["rating"] for row in result.ratings] == [0, 0]
    assert result.to_dict()["pairs"][0]["share"] is None


def test_ctrl_c_leaves_the_games_so_far():
    def impatient(games):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        rc.tournament("jellyfish", "random,easy,medium", games=10**9, progress=impatient)
    assert [pair["games"] > 0 for pair in stop.value.result.to_dict()["pairs"]] == [True, False, False]


@pytest.mark.parametrize(("bots", "said"), [("easy", "at least two"), ("easy,medium,Easy", '"easy" is named twice')])
def test_too_few_bots_are_refused(bots, said):
    with pytest.raises(rc.OptionError, match=said):
        rc.tournament("jellyfish", bots)


def test_400_points_are_odds_of_ten_and_a_clean_sweep_has_a_rating():
    assert fitted(np.array([[0, 1e7], [1e6, 0]]))[0] == pytest.approx([200, -200], abs=0.01)
    ratings, reach = fitted(np.triu(np.full((4, 4), 1e6), 1))
    assert np.isfinite([ratings, reach]).all()
    assert (np.diff(ratings) < 0).all()


def test_the_intervals_hold_the_true_ratings_19_times_in_20():
    chance, true = np.random.default_rng(1), np.array([250, 50, -100, -200])
    odds, covered = 1 / (1 + 10 ** ((true - true[:, None]) / 400)), []
    for _ in range(500):
        won = np.triu(chance.binomial(200, odds), 1)
        ratings, reach = fitted(won + np.tril(200 - won.T, -1))
        covered += list(abs(ratings - true) <= reach)
    assert 0.93 < np.mean(covered) < 0.97
