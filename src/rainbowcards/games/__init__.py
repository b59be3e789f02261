"""The registry. Each folder here is a game, and its `ruleset` module has the `RULES`."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from os import PathLike
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from rainbowcards.engine.errors import DeckError, OptionError, RecordError, quoted, suggestion
from rainbowcards.engine.record import Record

if TYPE_CHECKING:
    from rainbowcards.engine.game import Game
    from rainbowcards.engine.ruleset import Ruleset
    from rainbowcards.engine.setup import Setup

NAMES = tuple(module.name for module in iter_modules(__path__) if module.ispkg)

# The functions import the engine themselves, so that `NAMES` can be had without waiting for Numba.


def ruleset(game: str) -> "Ruleset":
    if game not in NAMES:
        raise OptionError(f"{quoted(game)} is not a game; {suggestion(game, NAMES)}")
    rules: Ruleset = import_module(f"{__name__}.{game}.ruleset").RULES
    return rules


def setup(game: str, options: Mapping[str, object], deck: object = None) -> "Setup":
    """Check a game's options and deck."""
    from rainbowcards.engine.setup import Setup

    return Setup(ruleset(game), options, deck)


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    deck: Mapping[str, int] | None = None,
    **options: Any,
) -> "Game":
    """Deal a game of `jellyfish` or `rainbow`, and return it at its first move.

    Luck comes from `chance` while that lasts, and then from `seed`, or from the operating system if there is none.
    `deck` maps cards to counts. The other options are `first`, and those of the game.
    """
    from rainbowcards.engine.game import Game

    return Game(setup(game, {"players": players, **options}, deck), seed, chance)


def replay(record: Record | Mapping[str, Any], *, seed: int | None = None) -> "Game":
    """Check a record against the rules, and return the game at its last move, ready to play on with `seed`.

    Raises `RecordError`, which says where the record goes wrong.
    """
    from rainbowcards.engine.game import replayed

    if isinstance(record, str | PathLike):
        raise RecordError(f"{quoted(str(record))} is not a record; read a file with Record.load(path)")
    record = Record.from_dict(record.to_dict() if isinstance(record, Record) else record)
    try:
        checked = setup(record.game, record.options, record.deck)
    except (OptionError, DeckError) as error:
        raise RecordError(f"the record's set-up: {error}") from error
    return replayed(checked, record, seed)
