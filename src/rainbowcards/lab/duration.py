"""How many minutes a game takes. The set-up page asks too, so this imports nothing of the simulator."""

import csv
from collections.abc import Mapping
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from rainbowcards.games import catalog

# Our guesses at a family's pace, animations included.
SECONDS_A_PERSONS_TURN = 20
SECONDS_A_BOTS_TURN = 2


def minutes(game: str, options: Mapping[str, Any], *, people: int, bots: int = 0, rounds: int = 1) -> int:
    """About how long a table plays with the built-in deck. Raises `OptionError`."""
    rules = catalog.ruleset(game)
    checked = rules.checked_options({**options, "players": people + bots})
    turns = min(_median_turns(game)[row_key(game, checked)], (rules.most_turns(checked) or inf) / (people + bots))
    exact = rounds * turns * minutes_a_round(people, bots)
    step = 1 if exact < 10 else 5
    return step * max(1, round(exact / step))


def minutes_a_round(people: int, bots: int = 0) -> float:
    """For one turn each."""
    return (people * SECONDS_A_PERSONS_TURN + bots * SECONDS_A_BOTS_TURN) / 60


def lengths_file(game: str) -> Path:
    """`python -m rainbowcards.lab.measure_lengths` writes it."""
    return catalog.parts(game).folder / "lengths.csv"


def row_key(game: str, options: Mapping[str, Any]) -> tuple[str, ...]:
    """The players, the game's own options, and the goals from the lowest: who has which matters little."""
    rules = catalog.ruleset(game)
    goals = sorted(rules.goals.by_seat(options)) if rules.goals else []
    own = (str(options[option.name]).lower() for option in rules.options)
    return (str(options["players"]), *own, " ".join(map(str, goals)))


@cache
def _median_turns(game: str) -> dict[tuple[str, ...], float]:
    _, *rows = csv.reader(lengths_file(game).read_text(encoding="utf-8").splitlines())
    return {tuple(row[:-1]): float(row[-1]) for row in rows}
