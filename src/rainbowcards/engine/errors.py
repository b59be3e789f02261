"""The errors that a user can cause, and the pieces that their checks and messages are made of."""

from collections.abc import Iterable
from difflib import get_close_matches
from math import inf
from numbers import Integral
from typing import TypeGuard

LONGEST_QUOTE = 60


class GameError(ValueError):
    """A mistake in what was asked for. The message says what is wrong, where, and what would be right."""


class OptionError(GameError):
    """An unknown game, seat, bot or option, or a value that an option cannot have."""


class DeckError(GameError):
    """A deck that cannot be read or played with."""


class UnplayableDeckError(DeckError):
    """For a page to say in its own language: `reason` is a short word, and `number` the limit that was missed."""

    def __init__(self, message: str, reason: str = "", number: int = 0) -> None:
        super().__init__(message)
        self.reason, self.number = reason, number


class IllegalMoveError(GameError):
    """A move that the rules do not allow now. The game is unchanged."""


class ChanceError(GameError):
    """A chance outcome that is impossible, missing or left over. The game is unchanged."""


class RecordError(GameError):
    """A record that is damaged, too large, from a newer format, or against the rules."""


class BotError(GameError):
    """Someone's own bot that cannot be loaded, fails, stalls or picks an illegal move. The message names it."""


def is_whole(value: object, least: int, most: float = inf) -> TypeGuard[int]:
    """Whether it is a whole number in that range. NumPy's count, and True does not."""
    return not isinstance(value, bool) and isinstance(value, (int, Integral)) and least <= int(value) <= most


def printable(text: str) -> str:
    """Spell out control characters, so that text from a user cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and harmless."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):
        text = f"an enormous {type(value).__name__}"
    short = printable(text[:LONGEST_QUOTE]) + ("…" if len(text) > LONGEST_QUOTE else "")
    return f'"{short}"' if isinstance(value, str) else short


def suggestion(wrong: object, right: Iterable[str]) -> str:
    """End a message with the nearest right value, or else with the first few."""
    choices = list(right)
    near = get_close_matches(wrong[:LONGEST_QUOTE].lower(), choices, n=1, cutoff=0.75) if isinstance(wrong, str) else []
    if near:
        return f'did you mean "{near[0]}"?'
    return "choose from " + ", ".join(choices[:12]) + (", …" if len(choices) > 12 else "")
