"""Opponents. A bot is given a view, never a game."""

from typing import Protocol

from rainbowcards.engine.errors import OptionError, quoted, suggestion
from rainbowcards.engine.generator import below, new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View

LEVELS = ("random",)


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`, or its text."""
        ...


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._generator = new_generator(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[below(self._generator, len(moves))]


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A built-in bot of one of the `LEVELS`."""
    if level not in LEVELS:
        raise OptionError(f"{quoted(level)} is not a level of bot; {suggestion(level, LEVELS)}")
    return RandomBot(seed)
