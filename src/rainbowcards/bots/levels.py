"""The ways in which a built-in bot can play."""

from enum import IntEnum

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.errors import OptionError, quoted, suggestion


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    # Opponents for benchmarks, which are not offered to players.
    BEGINNER = 5  # medium's move two times in three, and otherwise a random one
    RASCAL = 6  # attacks whenever it can; no level is tuned against it


LEVELS = tuple(level.name.lower() for level in Level if level <= Level.EXPERT)


def level_named(name: str) -> Level:
    """One of the `LEVELS`."""
    if name not in LEVELS:
        raise OptionError(f"{quoted(name)} is not a level of bot; {suggestion(name, LEVELS)}")
    return Level[name.upper()]


@jit
def searches(level: int) -> bool:
    return level in (Level.HARD.value, Level.EXPERT.value)


@jit
def remembers(level: int) -> bool:
    """Whether a level needs to `witness` events. The others need only to `look`."""
    return level == Level.EASY or searches(level)
