"""What the bots need of one game, and the way from a view into that compiled code."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from rainbowcards.engine.errors import GameError, quoted
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.notation import Move
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.view import View, numbers_of
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.playouts import PlayOut, compiled_play_out
from rainbowcards.parts.bots.policy import Policy
from rainbowcards.parts.bots.ratings import Choose, Ratings


@dataclass(frozen=True, eq=False)
class Tactics:
    rules: Ruleset
    evaluation: type[Ratings]
    by_level: Choose  # for all but `random`
    policy: Policy | None = None  # if its `expert` has learned to play

    @cached_property
    def play_out(self) -> PlayOut:
        return compiled_play_out(self.rules, self.evaluation, self.by_level)


class Reasons(Protocol):
    """Why a hinted move is good. It is given the game's own `Evaluation` and `Words`."""

    def __init__(self, view: View, evaluation: Any, words: Any, names: Sequence[str]) -> None: ...
    def reason(self, move: Move) -> str: ...

    def may_advise(self, move: Move) -> bool:
        """False for a move that would contradict what the page shows, such as its sparkles."""
        return True


def think(tactics: Tactics, level: Level, view: View, generator: Generator) -> tuple[Move, Any]:
    """A level's move, and the game's `Evaluation` behind it, which is blank if there was no choice to make."""
    numbers, scratch = numbers_of(view), tactics.evaluation.scratch()
    knowledge, moves = numbers.knowledge, np.array(numbers.moves, np.int16)
    if level == Level.RANDOM:
        code = int(moves[below(generator, len(moves))])
    else:
        code = tactics.by_level(int(level), knowledge, moves, len(moves), generator, scratch)
    return tactics.rules.notation.moves[code], scratch[0]


def check_is_asked(view: object) -> None:
    if not isinstance(view, View):
        raise GameError(f"a bot needs a view, such as game.view(game.seat), not {quoted(view)}")
    if view.to_move is None:
        raise GameError("there is no move to choose, because the game is over")
    if view.seat != view.to_move:
        whose = "an onlooker's" if view.seat is None else f"seat {view.seat}'s"
        raise GameError(f"there is no move to choose in {whose} view; use game.view({view.to_move}), who is to move")
