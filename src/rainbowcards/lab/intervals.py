"""Estimates with their intervals. Only those for reports need SciPy, and they import it themselves."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, comb, inf, log10, sqrt
from statistics import NormalDist

from rainbowcards.lab.tally import Products, Sums, Tally

LEVEL = 0.95


@dataclass(frozen=True)
class Estimate:
    """A figure from so many games, and its interval. An end that the games cannot bound is infinite."""

    value: float
    low: float
    high: float
    games: int

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def percent(part: float) -> str:
    """With more decimals near 0% and 100%, so that "rarely" never reads as "never"."""
    margin = min(part, abs(1 - part))
    if margin < 1e-12:
        return f"{part:.0%}"
    return f"{part:.{max(1, ceil(-log10(100 * margin)))}%}"


def stricter(figures: int) -> float:
    """The level at which so many intervals all hold together at least as often as one does at `LEVEL` (Bonferroni)."""
    return 1 - (1 - LEVEL) / figures


def share(sums: Sums, unit: int, level: float = LEVEL) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so they count as more games, by their variance."""
    value = sums.total / (unit * sums.games)
    games, spread = float(sums.games), _spread(sums)
    if spread:
        games *= sums.total * (unit * sums.games - sums.total) / sums.games / float(spread)
    widening = NormalDist().inv_cdf((1 + level) / 2) ** 2 / games
    middle = (value + widening / 2) / (1 + widening)
    reach = sqrt(widening * value * (1 - value) + widening**2 / 4) / (1 + widening)
    return Estimate(value, min(value, max(0, middle - reach)), max(value, min(1, middle + reach)), sums.games)


def gap(shares: Sequence[Sums], unit: int, level: float = LEVEL) -> Estimate:
    """The largest less the smallest of the shares of one whole. It allows for that pair having been picked from all."""
    pairs = comb(len(shares), 2)
    ordered = sorted((share(sums, unit, 1 - (1 - level) / pairs) for sums in shares), key=lambda each: each.value)
    least, most = ordered[0], ordered[-1]
    odds = [each.value / (1 - each.value) if each.value < 1 else inf for each in (least, most)]
    change = difference(least, most, -1 if inf in odds else -sqrt(odds[0] * odds[1]))
    return Estimate(change.value, max(0, change.low), min(1, change.high), change.games)


def mean(sums: Sums, unit: int, level: float = LEVEL) -> Estimate:
    """Student's interval, for a number that cannot be negative."""
    from scipy.stats import t

    value = sums.total / (unit * sums.games)
    if sums.games == 1:
        return Estimate(value, 0, inf, 1)
    error = sqrt(_spread(sums) / (sums.games * (sums.games - 1))) / unit
    reach = float(t.ppf((1 + level) / 2, sums.games - 1)) * error
    return Estimate(value, max(0, value - reach), value + reach, sums.games)


def length_quantile(tally: Tally, unit: int, quantile: float, level: float = LEVEL) -> Estimate:
    """The interval between two of the games' own lengths, which assumes nothing about their distribution."""
    from scipy.stats import binom

    below, above = map(int, binom.interval(level, tally.games, quantile))
    return Estimate(
        tally.ranked_length(ceil(round(quantile * tally.games, 6))) / unit,
        tally.ranked_length(below) / unit if below else 0,
        tally.ranked_length(above + 1) / unit if above < tally.games else inf,
        tally.games,
    )


def correlation(baseline: Sums, other: Sums, paired: Products) -> float:
    """Between two experiments' means of one measure, which played on the same seeds."""
    if not _spread(baseline) or not _spread(other):
        return 0
    baseline_mean, other_mean = Fraction(baseline.total, baseline.games), Fraction(other.total, other.games)
    together = (
        paired.products
        - baseline_mean * paired.total
        - other_mean * paired.baseline_total
        + baseline_mean * other_mean * paired.games
    )
    return float(together) / sqrt(_spread(baseline) * _spread(other))


def difference(baseline: Estimate, other: Estimate, correlation: float) -> Estimate:
    """`other` less `baseline`. The interval is built from their own two (Newcombe's method, or MOVER)."""

    def reach(one: float, another: float) -> float:
        if inf in (one, another):
            return inf
        return sqrt(max(0, one**2 + another**2 - 2 * correlation * one * another))

    value = other.value - baseline.value
    return Estimate(
        value,
        value - reach(other.value - other.low, baseline.high - baseline.value),
        value + reach(other.high - other.value, baseline.value - baseline.low),
        min(baseline.games, other.games),
    )


def _spread(sums: Sums) -> Fraction:
    """The sum of the squared distances from the mean."""
    return sums.squares - Fraction(sums.total**2, sums.games)
