"""A report, a comparison or a sweep, before it takes the form of a page, a spreadsheet, JSON or text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from itertools import zip_longest
from textwrap import fill
from typing import Any

from rainbowcards.engine.errors import printable
from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.intervals import LEVEL
from rainbowcards.lab.reports.figures import Difference, Figure
from rainbowcards.lab.reports.plots import Plot

FORMAT = 1


@dataclass(frozen=True)
class Grid:
    """The same few figures for each value of what is varied. A row can end early."""

    name: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Figure]]

    def figures(self) -> list[Figure]:
        cells = ((value, figure) for value, row in self.rows.items() for figure in row)
        return [replace(figure, label=f"{figure.label}, with {self.name}={value}") for value, figure in cells]

    def __str__(self) -> str:
        lines = [[self.name, *self.columns], *([value, *map(str, row)] for value, row in self.rows.items())]
        widths = [max(map(len, column)) for column in zip_longest(*lines, fillvalue="")]
        return "\n".join(("  " + "  ".join(map(str.ljust, line, widths))).rstrip() for line in lines)


@dataclass(frozen=True)
class Section:
    """A designer's question. The `answer` is a few words, and the `reason` says it in figures."""

    key: str
    question: str
    answer: str
    reason: str = ""
    method: str = ""
    figures: Sequence[Figure] = ()
    differences: Sequence[Difference] = ()
    plots: Sequence[Plot] = ()
    sides: tuple[str, str] = ("A", "B")
    grid: Grid | None = None

    def __str__(self) -> str:
        return "\n".join(filter(None, (f"{self.question} {self.answer}", _wrapped(self.reason), str(self.grid or ""))))


@dataclass(frozen=True)
class Document:
    kind: str
    game: str
    title: str
    setting: Sequence[str]  # what was played, in words
    experiments: Mapping[str, Experiment]
    games: int
    sections: Sequence[Section]
    interrupted: bool = False
    headline: Section | None = None  # one answer that sums up the others
    details: Mapping[str, Any] = field(default_factory=dict)  # what only this kind has in its JSON

    @property
    def summary(self) -> list[Section]:
        return [self.headline, *self.sections] if self.headline else list(self.sections)

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"section": section.key, **row.to_dict()}
            for section in self.sections
            for rows in (section.figures, section.differences, section.grid.figures() if section.grid else ())
            for row in rows
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "kind": self.kind,
            "version": version("rainbowcards"),
            **{name: experiment.to_dict() for name, experiment in self.experiments.items()},
            "games": self.games,
            "interrupted": self.interrupted,
            "level": LEVEL,
            "summary": [
                {"section": part.key, "question": part.question, "answer": part.answer, "reason": part.reason}
                for part in self.summary
            ],
            **self.details,
            "figures": self.rows(),
        }

    def __str__(self) -> str:
        parts = ["\n".join([self.title, *(_wrapped(line) for line in self.setting)])]
        parts += map(str, self.summary)
        return "\n\n".join([*parts, f"Ranges are {LEVEL:.0%} intervals."])


def _wrapped(text: str) -> str:
    return "\n".join(fill(line, 100, initial_indent="  ", subsequent_indent="  ") for line in text.split("\n"))


def described(experiment: Experiment, deck_name: str | None) -> dict[str, str]:
    """Each setting in words."""
    names = [bot.name for bot in experiment.bots]
    seating = "taking turns in each seat" if experiment.rotate else "by seat"
    bots = f"bots {', '.join(names)}, {seating}" if experiment.is_mixed else f"{names[0]} in every seat"
    deck = (
        "the built-in deck" if experiment.to_dict()["deck"] is None else f"the deck {printable(deck_name or 'given')}"
    )
    options = {
        name: f"its own {name} for the {', '.join(value)}" if isinstance(value, dict) else f"{name}={as_typed(value)}"
        for name, value in experiment.options.items()
    }
    return options | {"players": f"{experiment.players} players", "bots": bots, "deck": deck}


def as_typed(value: object, separator: str = ",") -> str:
    return separator.join(map(str, value)) if isinstance(value, list) else str(value).lower()


def games_played(games: int, experiment: Experiment, interrupted: bool) -> str:
    stopped = " The run was stopped early." if interrupted else ""
    count = f"{games:,} game{'' if games == 1 else 's'}"
    return f"{count} on seed {experiment.seed}, each for at most {experiment.max_moves:,} moves.{stopped}"
