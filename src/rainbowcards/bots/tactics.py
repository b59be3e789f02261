"""What the bots need of one game, and the way from a view into that compiled code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from rainbowcards.bots.levels import Level
from rainbowcards.bots.playouts import PlayOut
from rainbowcards.bots.ratings import Scratch
from rainbowcards.bots.search import Choose
from rainbowcards.engine.errors import GameError, quoted
from rainbowcards.engine.generator import Generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View


@dataclass(frozen=True)
class Tactics:
    new_scratch: Callable[[], Scratch]
    choose: Choose
    play_out: PlayOut


class Reasons(Protocol):
    """Why a hinted move is good. It is given the game's own `Evaluation` and `Words`."""

    def __init__(self, view: View, evaluation: Any, words: Any, names: Sequence[str]) -> None: ...
    def reason(self, move: Move) -> str: ...


def think(tactics: Tactics, level: Level, view: View, generator: Generator) -> tuple[Move, Any]:
    """A level's move, and the game's `Evaluation` behind it. They are blank if there was no choice to make."""
    moves = np.array(view._moves, np.int16)
    scratch = tactics.new_scratch()
    code = tactics.choose(int(level), view._knowledge, moves, len(moves), generator, scratch)
    return view._setup.rules.notation.moves[int(code)], scratch[0]


def check_is_asked(view: object) -> None:
    if not isinstance(view, View):
        raise GameError(f"a bot needs a view, such as game.view(game.seat), not {quoted(view)}")
    if view.to_move is None:
        raise GameError("there is no move to choose, because the game is over")
    if view.seat != view.to_move:
        whose = "an onlooker's" if view.seat is None else f"seat {view.seat}'s"
        raise GameError(f"there is no move to choose in {whose} view; use game.view({view.to_move}), who is to move")
