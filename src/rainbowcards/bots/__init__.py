"""Opponents. A bot is given a view, never a game."""

from typing import Protocol

import numpy as np

from rainbowcards.bots.levels import LEVELS, Level, level_named
from rainbowcards.bots.tactics import tactics
from rainbowcards.engine.errors import GameError, quoted
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View

__all__ = ["LEVELS", "Bot", "BuiltInBot", "Level", "make_bot"]


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`, or its text."""
        ...


class BuiltInBot:
    """It keeps nothing between moves but its generator: what it remembers is in the view."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self._level = level
        self._generator = new_generator(seed)

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`. Raises `GameError` if there is none."""
        _check_is_asked(view)
        game, moves = tactics(view.game), np.array(view._moves, np.int16)
        code = game.choose(int(self._level), view._knowledge, moves, len(moves), self._generator, game.new_scratch())
        return view._setup.rules.notation.moves[int(code)]

    def __repr__(self) -> str:
        return f"<Bot {self._level.name.lower()}>"


def make_bot(level: str, seed: int | None = None) -> BuiltInBot:
    """A bot of one of the `LEVELS`, for either game. Two new bots with one seed answer one view alike."""
    return BuiltInBot(level_named(level), seed)


def _check_is_asked(view: object) -> None:
    if not isinstance(view, View):
        raise GameError(f"a bot needs a view, such as game.view(game.seat), not {quoted(view)}")
    if view.to_move is None:
        raise GameError("there is no move to choose, because the game is over")
    if view.seat != view.to_move:
        whose = "an onlooker's" if view.seat is None else f"seat {view.seat}'s"
        raise GameError(f"there is no move to choose in {whose} view; use game.view({view.to_move}), who is to move")
