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
    # Tables do not offer the rest.
    BEGINNER = 5  # a model of a child: the obvious move two times in three, and otherwise a random one
    # Opponents for benchmarks and training.
    RASCAL = 6  # attacks whenever it can
    KEEN = 7  # in Rainbow, steals and keeps back by what it remembers
    SPOILER = 8  # in Rainbow, always steals, and keeps back three cards for ever


LEVELS = tuple(level.name.lower() for level in Level if level <= Level.EXPERT)
NAMED_LEVELS = (*LEVELS, "beginner")  # in the lab and in programs


def level_named(name: str, *, any_case: bool = False, or_else: str = "") -> Level:
    """One of the `NAMED_LEVELS`. `or_else` ends the error for a name that is not even like one."""
    if (name.lower() if any_case else name) not in NAMED_LEVELS:
        advice = suggestion(name, NAMED_LEVELS)
        raise OptionError(f"{quoted(name)} is not a level of bot; {advice}{'' if advice.endswith('?') else or_else}")
    return Level[name.upper()]


@jit
def remembers(level: int) -> bool:
    """Whether a level needs to `witness` events. The others need only to `look`."""
    return level in (Level.EASY.value, Level.HARD.value, Level.EXPERT.value, Level.KEEN.value, Level.SPOILER.value)
