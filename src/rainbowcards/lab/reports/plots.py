"""The three kinds of plot, drawn by matplotlib as SVG."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from io import StringIO
from math import ceil, isinf
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from rainbowcards.art.palette import COLOURS
from rainbowcards.art.svg import INK
from rainbowcards.lab.reports.figures import Figure, Result, Unit

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH = 4.6  # inches; narrow, so that the lettering can still be read on a phone
FILLS = (COLOURS["blue"].light, COLOURS["orange"].light)
EDGES = (COLOURS["blue"].dark, COLOURS["orange"].dark)
SERIES_COLOURS = tuple(COLOURS[name].dark for name in ("blue", "orange", "green", "violet"))
FAINT = "#dedbe9"
MOST_BINS = 36
LONGEST_LABEL = 52


@dataclass(frozen=True)
class Bars:
    """A group of one or two bars for each label, with their intervals, and perhaps a line to hold them against."""

    groups: Sequence[tuple[str, Sequence[Figure]]]
    axis: str
    line: tuple[str, float] | None = None
    series: Sequence[str] = ()

    @property
    def height(self) -> float:
        return 0.75 + sum(0.3 + 0.22 * len(bars) for _, bars in self.groups)

    @property
    def description(self) -> str:
        return f"Bar chart: {self.axis}. The table gives its figures."

    def draw(self, axes: "Axes") -> None:
        from matplotlib.ticker import PercentFormatter

        top, ends = 0.0, [self.line[1] if self.line else 0]
        for label, bars in self.groups:
            short = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
            axes.annotate(short, (0, top + 0.55), va="center", bbox={"fc": "white", "ec": "none", "pad": 1})
            top += 1.2
            for index, bar in enumerate(bars):
                value, high, middle = bar.estimate.value, bar.estimate.high, top + 0.4
                high = value if isinf(high) else high
                axes.barh(middle, value, 0.85, color=FILLS[index])
                axes.plot([bar.estimate.low, high], [middle] * 2, color=INK, marker="|", markersize=6, linewidth=1.2)
                text = f"{self.series[index]}: {bar.value}" if self.series else bar.value
                ground = {"fc": "white", "ec": "none", "pad": 2.5}
                axes.annotate(text, (high, middle), (8, 0), textcoords="offset points", va="center", bbox=ground)
                ends.append(high)
                top += 1
            top += 0.2
        if self.line:
            axes.axvline(self.line[1], color=INK, linestyle=(0, (3, 3)), linewidth=1, zorder=1.5)
            axes.annotate(self.line[0], (self.line[1], 0), (0, 4), textcoords="offset points", ha="center", size=9)
        axes.set(xlim=(0, 1.27 * max(ends) or 1), ylim=(top, 0), yticks=[], xlabel=self.axis)
        if self.groups[0][1][0].unit is Unit.SHARE:
            axes.locator_params("x", nbins=6, steps=[1, 2, 5, 10])
            axes.set_xticks([tick for tick in axes.get_xticks() if tick <= min(1.001, axes.get_xlim()[1])])
            axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0 if max(ends) > 0.1 else None))


@dataclass(frozen=True)
class Lengths:
    """How the games' lengths are spread, for one side or two. The longest half of a percent are left off."""

    sides: Mapping[str, Result]
    height: float = 2.7
    description: str = "Histogram of the games' lengths. The table sums it up."

    def draw(self, axes: "Axes") -> None:
        from matplotlib.ticker import MaxNLocator, PercentFormatter

        longest = max(ceil(side.length("", 0.995).estimate.value) for side in self.sides.values())
        step = max(1, ceil(longest / MOST_BINS))
        edges = np.arange(0, longest + 2 * step, step) + 0.5
        for index, (name, (experiment, tally)) in enumerate(self.sides.items()):
            rounds = np.ceil(np.array(list(tally.lengths)) / experiment.players).clip(1)
            shares = np.histogram(rounds, edges, weights=list(tally.lengths.values()))[0] / tally.games
            if len(self.sides) == 1:
                axes.bar(edges[:-1] + step / 2, shares, 0.88 * step, color=FILLS[index])
            else:
                axes.stairs(shares, edges, fill=True, color=FILLS[index], alpha=0.4)
                axes.stairs(shares, edges, color=EDGES[index], linewidth=1.5, linestyle=("-", "--")[index], label=name)
        if len(self.sides) > 1:
            axes.legend(frameon=False)
        axes.set(xlim=(0, edges[-1]), xlabel="Turns a player, rounded up", ylabel="Share of games", axisbelow=True)
        axes.grid(axis="y", color=FAINT)
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


@dataclass(frozen=True)
class Curves:
    """Figures against the values of what is varied, with their intervals. A series has no figure for some values."""

    name: str
    values: Sequence[object]
    labels: Sequence[str]
    series: Mapping[str, Mapping[int, Figure]]  # by the value's index
    axis: str
    line: tuple[str, float] | None = None
    height: float = 3.2

    @property
    def description(self) -> str:
        return f"Line chart: {self.axis}, by {self.name}. The table gives its figures."

    def draw(self, axes: "Axes") -> None:
        from matplotlib.ticker import PercentFormatter

        numbers = [value for value in self.values if type(value) is int]
        is_scale = len(numbers) == len(self.values)
        places = numbers if is_scale else list(range(len(self.values)))
        for (name, figures), colour, marker in zip(self.series.items(), SERIES_COLOURS, "osD^", strict=False):
            points = sorted((places[index], *astuple(figure.estimate)[:3]) for index, figure in figures.items())
            x, y, low, high = np.array(points).T
            reach = [y - low, np.where(np.isinf(high), 0, high - y)]
            style = marker + ("-" if is_scale else "")
            axes.errorbar(x, y, reach, fmt=style, color=colour, markersize=4, linewidth=1.3, capsize=3, label=name)
        if self.line:
            axes.axhline(self.line[1], color=INK, linestyle=(0, (3, 3)), linewidth=1, label=self.line[0], zorder=1)
        if len(self.series) > 1:
            axes.legend(frameon=False, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        step = ceil(sum(len(label) + 2 for label in self.labels) / LONGEST_LABEL)
        axes.set_xticks(places[::step], self.labels[::step])
        axes.margins(x=0.05 if is_scale else 0.2)
        axes.set(xlabel=self.name, ylabel=self.axis, ylim=(0, 1.05 * axes.get_ylim()[1]), axisbelow=True)
        axes.grid(axis="y", color=FAINT)


Plot: TypeAlias = Bars | Curves | Lengths


def bars(figures: Sequence[Figure], axis: str, line: tuple[str, float] | None = None) -> Bars:
    return Bars([(figure.label, [figure]) for figure in figures], axis, line)


def svg(plot: Plot) -> str:
    from matplotlib import figure, style

    look = {
        "text.color": INK,
        "axes.labelcolor": INK,
        "axes.edgecolor": FAINT,
        "axes.spines.left": False,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "xtick.color": FAINT,
        "xtick.labelcolor": INK,
        "ytick.labelcolor": INK,
        "ytick.left": False,
        "text.parse_math": False,  # a bot's name is not a formula
        "svg.hashsalt": "rainbowcards",  # one result, one file
    }
    drawn = StringIO()
    with style.context(["default", look]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        canvas = figure.Figure(figsize=(WIDTH, plot.height), layout="constrained")
        plot.draw(canvas.subplots())
        canvas.savefig(drawn, format="svg", metadata={"Date": None, "Creator": None})
    return drawn.getvalue()
