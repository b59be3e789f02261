"""Figures as a reader meets them: named, with a unit and an interval, alone or as a difference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import isinf
from typing import Any, NamedTuple

from rainbowcards.games import catalog
from rainbowcards.lab import intervals
from rainbowcards.lab.duration import minutes_a_round
from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.intervals import LEVEL, Estimate
from rainbowcards.lab.tally import WHOLE_WIN, Measure, Tally, unit

ORDINALS = ("first", "second", "third", "fourth")


class Unit(StrEnum):
    SHARE = "share"
    TURNS = "turns a player"
    MOVES = "moves"
    MINUTES = "minutes"

    def show(self, number: float) -> str:
        if isinf(number):
            return "∞"
        return (
            intervals.percent(number)
            if self is Unit.SHARE
            else f"{number:,.{1 if number >= 10 or self is Unit.MINUTES else 2}f}"
        )

    def show_change(self, number: float) -> str:
        text = self.show(abs(number)).rstrip("%")
        return ("−" if number < 0 else "+") + text if text.strip("0.") else text


class Verdict(StrEnum):
    REAL = "real"  # even allowing for the number of figures that were compared
    POSSIBLE = "possible"  # its own interval leaves out 0, as one in twenty does by luck
    NOT_SHOWN = "not shown"


@dataclass(frozen=True)
class Figure:
    label: str
    unit: Unit
    estimate: Estimate

    @property
    def value(self) -> str:
        return self.unit.show(self.estimate.value)

    @property
    def interval(self) -> str:
        if isinf(self.estimate.high):
            return f"{self.unit.show(self.estimate.low)} or more"
        return f"{self.unit.show(self.estimate.low)} to {self.unit.show(self.estimate.high)}"

    def __str__(self) -> str:
        return self.value if self.estimate.low == self.estimate.high else f"{self.value} ({self.interval})"

    def to_dict(self) -> dict[str, Any]:
        return {"figure": self.label, "unit": str(self.unit), **_fields(self.estimate)}


@dataclass(frozen=True)
class Difference:
    """`estimate` is `b` less `a`."""

    label: str
    a: Figure
    b: Figure
    estimate: Estimate
    verdict: Verdict
    group: str = ""  # of the rows in a table

    @property
    def value(self) -> str:
        return self.a.unit.show_change(self.estimate.value) + (" points" if self.a.unit is Unit.SHARE else "")

    @property
    def interval(self) -> str:
        return " to ".join(map(self.a.unit.show_change, (self.estimate.low, self.estimate.high)))

    def __str__(self) -> str:
        return f"from {self.a.value} to {self.b.value} ({self.value}; interval {self.interval})"

    def to_dict(self) -> dict[str, Any]:
        return {
            "figure": f"{self.group}: {self.label}" if self.group else self.label,
            "unit": str(self.a.unit),
            **_fields(self.estimate),
            "verdict": str(self.verdict),
            **_fields(self.a.estimate, "a_"),
            **_fields(self.b.estimate, "b_"),
        }


def _fields(estimate: Estimate, prefix: str = "") -> dict[str, float | None]:
    return {prefix + name: None if isinf(number) else round(number, 9) for name, number in vars(estimate).items()}


class Result(NamedTuple):
    """An experiment, and what came of it."""

    experiment: Experiment
    tally: Tally

    def measures(self, topic: str) -> list[Measure]:
        """The topic's measures that applied in at least one game."""
        return [measure for measure, sums in self.tally.sums.items() if measure.topic == topic and sums.games]

    def figures(self, topic: str, level: float = LEVEL) -> list[Figure]:
        return [self.figure(measure, level) for measure in self.measures(topic)]

    def figure(self, measure: Measure, level: float = LEVEL) -> Figure:
        kind = {"turns": Unit.TURNS, "moves": Unit.MOVES}.get(measure.topic, Unit.SHARE)
        estimated = intervals.share if kind is Unit.SHARE else intervals.mean
        return Figure(self._label(measure), kind, estimated(self.tally[measure], unit(self.experiment, measure), level))

    def length(self, label: str, quantile: float) -> Figure:
        return Figure(label, Unit.TURNS, intervals.length_quantile(self.tally, self.experiment.players, quantile))

    def minutes(self, level: float = LEVEL) -> Figure:
        """As the set-up page reckons, with a person in every seat."""
        players = self.experiment.players
        turns, pace = intervals.length_quantile(self.tally, players, 0.5, level), minutes_a_round(players)
        estimate = Estimate(turns.value * pace, turns.low * pace, turns.high * pace, turns.games)
        return Figure("Minutes for people, at the median", Unit.MINUTES, estimate)

    def gap(self, level: float = LEVEL) -> Figure:
        """How unfair the game is. Some game must have finished."""
        seats = [self.tally[measure] for measure in self.measures("seat")]
        return Figure("Gap between the best and worst seat", Unit.SHARE, intervals.gap(seats, WHOLE_WIN, level))

    def _label(self, measure: Measure) -> str:
        if measure.topic == "seat":
            return f"Wins of the {ORDINALS[measure.which]} player"
        if measure.topic == "bot":
            return f"Wins of the {ORDINALS[measure.which]} bot"
        if measure.topic == "ending":
            return str(catalog.parts(self.experiment.game).metrics().endings[measure.which])
        return {
            "turns": "Turns a player, on average",
            "moves": "Moves a game, on average",
            "unfinished": "Unfinished games",
            "team": "Wins of the team",
            "leader loses": "The early leader loses",
        }[measure.topic]


def differences(a: Result, b: Result, measures: Iterable[Measure], comparisons: int = 1) -> dict[Measure, Difference]:
    """In the measures that apply on both sides. The verdicts allow for there being so many such `comparisons`."""
    shared = [measure for measure in measures if a.tally[measure].games and b.tally[measure].games]
    return {measure: paired_difference(a, b, measure, len(shared) * comparisons) for measure in shared}


def paired_difference(a: Result, b: Result, measure: Measure, figures: int) -> Difference:
    correlation = intervals.correlation(a.tally[measure], b.tally[measure], b.tally.paired[measure])
    return difference(a, b, lambda side, level: side.figure(measure, level), figures, correlation)


def difference(
    a: Result, b: Result, figure: Callable[[Result, float], Figure], figures: int, correlation: float = 0
) -> Difference:
    """In one of so many `figures` that are compared. `figure` gives a side's, at a level."""
    change, strict = (
        intervals.difference(figure(a, level).estimate, figure(b, level).estimate, correlation)
        for level in (LEVEL, intervals.stricter(figures))
    )
    verdict = Verdict.REAL if strict.excludes(0) else Verdict.POSSIBLE if change.excludes(0) else Verdict.NOT_SHOWN
    before = figure(a, LEVEL)
    return Difference(before.label, before, figure(b, LEVEL), change, verdict)
