from collections import Counter
from dataclasses import replace
from math import inf

import numpy as np
import pytest
from scipy import stats

from rainbowcards.lab import intervals
from rainbowcards.lab.batches import play_batch
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.reports.figures import Result, Verdict, differences
from rainbowcards.lab.tally import Measure, Products, Sums, Tally

RUNS, GAMES = 600, 300
MEASURES = [Measure("turns"), Measure("moves"), Measure("seat"), Measure("ending"), Measure("leader loses")]


def sums(values):
    return Sums(len(values), int(values.sum()), int(values @ values))


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (3, 10), (10, 10), (1, 1), (517, 2000)])
def test_a_share_of_whole_wins_has_wilsons_interval(wins, games):
    share = intervals.share(Sums(games, 12 * wins, 144 * wins), 12)
    assert (share.low, share.high) == pytest.approx(stats.binomtest(wins, games).proportion_ci(method="wilson"))


def test_a_mean_has_students_interval():
    values = np.array([30, 41, 25, 38, 52])
    mean = intervals.mean(sums(values), 2)
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp(values / 2, 0).confidence_interval())


def test_a_quantile_lies_between_the_textbook_ranks_and_is_unbounded_with_too_few_games():
    def quantile(games, share):
        found = intervals.length_quantile(
            Tally({Measure("moves"): Sums(games)}, Counter(range(1, games + 1))), 1, share
        )
        return found.low, found.value, found.high

    assert quantile(100, 0.5) == (40, 50, 61)
    assert quantile(20, 0.95)[1:] == (19, inf)


def test_the_correlation_of_paired_games_is_pearsons():
    a, b = np.array([3, 9, 4, 7, 1]), np.array([2, 7, 7, 9, 1])
    paired = Products(5, int(b.sum()), int(a.sum()), int(a @ b))
    assert intervals.correlation(sums(a), sums(b), paired) == pytest.approx(stats.pearsonr(a, b).statistic)


@pytest.mark.parametrize(
    ("part", "text"), [(0, "0%"), (1, "100%"), (0.3268, "32.7%"), (0.00004, "0.004%"), (0.9996, "99.96%")]
)
def test_rarely_never_reads_as_never(part, text):
    assert intervals.percent(part) == text


def many_comparisons(a, b):
    for run in range(RUNS):
        tallies = play_batch([a, b], run * GAMES, GAMES).tallies
        yield differences(Result(a, tallies[0]), Result(b, tallies[1]), MEASURES)


@pytest.mark.parametrize("luck", ["shared", "unrelated"])
@pytest.mark.slow
def test_intervals_cover_at_the_stated_rate_when_both_sides_are_the_same_game(luck):
    """Another starting seat, or another seed, changes the games that are played but not one true figure."""
    a = experiment("jellyfish", {"players": 3}, bots="random", seed=1)
    b = replace(a, options=a.options | {"first": 1}) if luck == "shared" else replace(a, seed=2)
    found = list(many_comparisons(a, b))
    least, most = stats.binom.interval(0.9999, RUNS, intervals.LEVEL)
    for measure in MEASURES:
        assert least <= sum(not changes[measure].estimate.excludes(0) for changes in found) <= most, measure
    false_alarms = sum(any(one.verdict is Verdict.REAL for one in changes.values()) for changes in found)
    assert false_alarms <= RUNS - least


@pytest.mark.slow
def test_intervals_cover_a_real_difference_between_closely_paired_games():
    a = experiment("jellyfish", {"players": 3}, bots="medium", seed=1)
    b = a.with_deck(a.deck | {"red-blue": 8, "red-blue+shark": 0})
    runs = [play_batch([a, b], run * GAMES, GAMES).tallies for run in range(RUNS // 2)]
    whole = [sum(side, Tally()) for side in zip(*runs, strict=True)]
    truth, *found = (differences(Result(a, one), Result(b, other), MEASURES) for one, other in [whole, *runs])
    least, most = stats.binom.interval(0.9999, len(runs), intervals.LEVEL)
    for measure in (Measure("turns"), Measure("seat"), Measure("leader loses")):
        true = truth[measure].estimate.value
        assert intervals.correlation(whole[0][measure], whole[1][measure], whole[1].paired[measure]) > 0.3
        assert least <= sum(not changes[measure].estimate.excludes(true) for changes in found) <= most, measure
