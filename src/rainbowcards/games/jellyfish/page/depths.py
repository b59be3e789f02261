"""The three depths that the set-up offers for a dive together. `benchmarks/depths.py` measures their air."""

import csv
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rainbowcards.engine.ruleset import Options
from rainbowcards.locale import N_

AIR_FILE = Path(__file__).parent.with_name("depths.csv")


class Depth(NamedTuple):
    name: str
    wins: int  # in a hundred, for a beginner with helpers


DEPTHS = (Depth(N_("Shallow water"), 95), Depth(N_("Deep water"), 75), Depth(N_("The deepest water"), 50))


def depth_picked(picked: Options) -> int:
    return int(picked["depth"]) if picked.get("depth") in range(len(DEPTHS)) else 0


def air_for(goals: Sequence[int], depth: int) -> int:
    return _airs()[" ".join(map(str, sorted(goals)))][depth]


def house_options(picked: Options, options: Options, goals: Sequence[int]) -> Options:
    return {"air": air_for(goals, depth_picked(picked))} if options["variant"] == "together" else {}


@cache
def _airs() -> dict[str, list[int]]:
    _, *rows = csv.reader(AIR_FILE.read_text(encoding="utf-8").splitlines())
    return {goals: list(map(int, figures[: len(DEPTHS)])) for goals, *figures in rows}
