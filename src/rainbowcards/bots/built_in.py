"""The built-in bots, for any game of the catalog."""

from typing import Protocol

from rainbowcards.engine.copying import CopiedWhole
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import LEVELS, Level, level_named
from rainbowcards.parts.bots.tactics import check_is_asked, think

__all__ = ["LEVELS", "Bot", "BuiltInBot", "Level", "make_bot"]


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`, or its text."""
        ...


class BuiltInBot(CopiedWhole):
    """A bot of one level. It keeps nothing between moves but its generator: what it remembers is in the view."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self.level = level
        self._generator = new_generator(seed)

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`. Raises `GameError` if there is none."""
        check_is_asked(view)
        return think(catalog.parts(view.game).tactics(), self.level, view, self._generator)[0]

    def __repr__(self) -> str:
        return f"<Bot {self.level.name.lower()}>"


def make_bot(level: str, seed: int | None = None) -> BuiltInBot:
    """A bot of one of the `LEVELS`, or `beginner`, for any game. Two new bots with one seed answer one view alike."""
    return BuiltInBot(level_named(level), seed)
