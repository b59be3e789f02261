"""What the bots need of one game, and the way from a view into that compiled code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from rainbowcards.bots.levels import Level, searches
from rainbowcards.bots.playouts import PlayOut, compiled_play_out
from rainbowcards.bots.ratings import Choose, Ratings, Scratch, fraction
from rainbowcards.bots.search import Effort, SampleLikelyState, compiled_search
from rainbowcards.engine.compiling import Compiled, waiting_for_compiler
from rainbowcards.engine.errors import GameError, quoted
from rainbowcards.engine.generator import Generator, below, new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.structs import Ints
from rainbowcards.engine.view import View, numbers_of


@dataclass(frozen=True, eq=False)
class Tactics:
    """A game gives its heuristic, and two `jit` functions for the search that all games share."""

    rules: Ruleset
    evaluation: type[Ratings]
    by_heuristic: Choose
    effort: Callable[[int, Any, Any, float], Effort]  # (level, knowledge, evaluation, the best rating)
    sample_likely_state: SampleLikelyState
    policy: Any = None
    hard_as_expert: float = 0
    """Without its search, `hard` makes this share of its moves by the heuristic of `expert`."""

    @property
    def by_level(self):
        return self.by_heuristic

    @cached_property
    def play_out(self) -> PlayOut:
        return compiled_play_out(self.rules, self.evaluation, self.by_heuristic)

    @cached_property
    def by_search(self) -> Compiled[[int, Any, Ints, int, Generator, Scratch], int]:
        return compiled_search(self.rules, self.by_heuristic, self.effort, self.sample_likely_state, self.play_out)

    def search_by_address(self) -> Choose:
        """The search, compiled now, as an argument for the simulator's loop."""
        knowledge, moves = self.rules.knowledge.array()[0], np.zeros(1, np.int16)
        return self.by_search.by_address(0, knowledge, moves, 0, new_generator(0), self.evaluation.scratch())


class Reasons(Protocol):
    """Why a hinted move is good. It is given the game's own `Evaluation` and `Words`."""

    def __init__(self, view: View, evaluation: Any, words: Any, names: Sequence[str]) -> None: ...
    def reason(self, move: Move) -> str: ...


def think(tactics: Tactics, level: Level, view: View, generator: Generator, *, search: bool) -> tuple[Move, Any]:
    """A level's move, and the game's `Evaluation` behind it, which is blank if there was no choice to make."""
    numbers, scratch = numbers_of(view), tactics.evaluation.scratch()
    knowledge, moves = numbers.knowledge, np.array(numbers.moves, np.int16)
    if level == Level.RANDOM:
        code = int(moves[below(generator, len(moves))])
    elif search and searches(level) and len(moves) > 1:
        with waiting_for_compiler():
            code = tactics.by_search(int(level), knowledge, moves, len(moves), generator, scratch)
    else:
        if level == Level.HARD and not search and fraction(generator) < tactics.hard_as_expert:
            level = Level.EXPERT
        code = tactics.by_heuristic(int(level), knowledge, moves, len(moves), generator, scratch)
    return tactics.rules.notation.moves[code], scratch[0]


def check_is_asked(view: object) -> None:
    if not isinstance(view, View):
        raise GameError(f"a bot needs a view, such as game.view(game.seat), not {quoted(view)}")
    if view.to_move is None:
        raise GameError("there is no move to choose, because the game is over")
    if view.seat != view.to_move:
        whose = "an onlooker's" if view.seat is None else f"seat {view.seat}'s"
        raise GameError(f"there is no move to choose in {whose} view; use game.view({view.to_move}), who is to move")
