"""What to simulate: a game, its options and deck, who plays, and the seed."""

import logging
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from numbers import Integral
from typing import Any

from rainbowcards.bots.named_bots import AnyBot, NamedBot, listed, named_bot
from rainbowcards.engine import compiling
from rainbowcards.engine.errors import OptionError, is_whole, quoted
from rainbowcards.engine.limits import MAX_RECORD_MOVES
from rainbowcards.engine.setup import Setup
from rainbowcards.games import catalog
from rainbowcards.lab import DEFAULT_MAX_MOVES

MAX_GAMES = 10**15


@dataclass(frozen=True)
class Experiment:
    """Checked, and fit to send to another process. Get one from `experiment`."""

    game: str
    options: dict[str, Any]
    deck: dict[str, int]
    bots: tuple[NamedBot, ...]  # by seat, before any rotation
    rotate: bool
    seed: int
    max_moves: int

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_compiled(self) -> bool:
        return all(bot.level is not None for bot in self.bots)

    @property
    def is_mixed(self) -> bool:
        return len({bot.name for bot in self.bots}) > 1

    @property
    def uneven_goals(self) -> list[int]:
        """In the order of play. It is empty if all are the same."""
        goals, first = self.options.get("goal"), self.options["first"]
        return goals[first:] + goals[:first] if isinstance(goals, list) and len(set(goals)) > 1 else []

    @cached_property
    def setup(self) -> Setup:
        return catalog.setup(self.game, self.options, self.deck)

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def with_deck(self, deck: Mapping[str, int]) -> "Experiment":
        return replace(self, deck=dict(catalog.setup(self.game, self.options, deck).deck))

    def to_dict(self) -> dict[str, Any]:
        built_in = self.deck == catalog.ruleset(self.game).built_in_deck
        return {
            "game": self.game,
            "options": dict(self.options),
            "deck": None if built_in else dict(self.deck),
            "bots": [bot.name for bot in self.bots],
            "rotate": self.rotate,
            "seed": self.seed,
            "max_moves": self.max_moves,
        }


def experiment(
    game: str,
    options: Mapping[str, object],
    *,
    deck: Mapping[str, int] | None = None,
    bots: AnyBot | Sequence[AnyBot] = "medium",
    rotate: bool = False,
    seed: int | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
) -> Experiment:
    setup = catalog.setup(game, options, deck)
    named = listed(bots)
    if len(named) not in (1, setup.players):
        raise OptionError(
            f"{len(named)} bots are named for {setup.players} players; "
            "name one for all seats or one for each, or give another number of players"
        )
    seated = tuple(map(named_bot, named)) * (setup.players // len(named))
    if rotate not in (True, False):
        raise OptionError(f"rotate is True or False, not {quoted(rotate)}")
    if seed is None:
        seed = secrets.randbelow(10**9)
    elif not isinstance(seed, Integral):
        raise OptionError(f"a seed is a whole number, not {quoted(seed)}")
    max_moves = checked_count("max_moves", max_moves, MAX_RECORD_MOVES)
    if compiling.status() == "unavailable":
        _say_it_is_slow()
    return Experiment(game, dict(setup.options), dict(setup.deck), seated, bool(rotate), int(seed), max_moves)


@cache
def _say_it_is_slow() -> None:
    logging.getLogger(__name__).warning("Without Numba this will be slow: a move takes milliseconds.")


def checked_count(name: str, count: object, most: int) -> int:
    if not is_whole(count, 1, most):
        raise OptionError(f"{name} cannot be {quoted(count)}; give a whole number from 1 to {most:,}")
    return int(count)
