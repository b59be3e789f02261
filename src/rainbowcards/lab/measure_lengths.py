"""`python -m rainbowcards.lab.measure_lengths` simulates every set-up of every game, and rewrites its `lengths.csv`."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations_with_replacement, product
from typing import Any

from rainbowcards.engine.errors import OptionError
from rainbowcards.engine.ruleset import PLAYERS
from rainbowcards.games import catalog
from rainbowcards.lab.duration import lengths_file, row_key
from rainbowcards.lab.simulation import simulate

GAMES = 400


def every_setup(game: str) -> Iterator[dict[str, Any]]:
    rules = catalog.ruleset(game)
    for players, *values in product(PLAYERS.values, *(option.values for option in rules.options)):
        options = {"players": players, **{each.name: value for each, value in zip(rules.options, values, strict=True)}}
        goals = combinations_with_replacement(rules.goals.values, int(players)) if rules.goals else [()]
        with suppress(OptionError):
            yield from (dict(rules.checked_options(options | ({"goal": goal} if goal else {}))) for goal in goals)


def row(game: str, options: dict[str, Any]) -> str:
    """A game whose turns are limited gets the most that it can, since `minutes` applies the limit of each set-up."""
    rules = catalog.ruleset(game)
    if rules.most_turns(options):
        options = options | {option.name: option.values[-1] for option in rules.house_options}
    turns = simulate(game, bots="medium", games=GAMES, seed=1, workers=1, **options).turns_a_player()
    return ",".join([*row_key(game, options), f"{turns:.1f}"])


def measure(game: str) -> None:
    header = ["players", *(option.name for option in catalog.ruleset(game).options), "goals", "median turns a player"]
    lines = [",".join(header), *(row(game, options) for options in every_setup(game))]
    lengths_file(game).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for name in catalog.NAMES:
        measure(name)
        print(f"Wrote {lengths_file(name)}")
