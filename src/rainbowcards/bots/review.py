"""Looking back on a game: each seat's chance of winning over time, the turning point, and the best moves.

A chance is the share of playouts that a seat wins when a beginner takes over every seat, with the real hands.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from rainbowcards.engine.compiling import waiting_for_compiler
from rainbowcards.engine.game import Game, position_of
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.record import Record
from rainbowcards.engine.state import CARD, NOBODY, SEAT, TARGET, VERB
from rainbowcards.games.catalog import parts, replay
from rainbowcards.games.checkpoints import Checkpoints
from rainbowcards.parts.bots.playouts import NO_MOVE
from rainbowcards.parts.bots.ratings import Floats

# Effort is counted in steps of playouts, so that a review is the same on any machine.
STEPS_FOR_OUTLINE, STEPS_FOR_SWINGS, STEPS_FOR_BEST_MOVES = 4_000_000, 1_500_000, 2_500_000
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 100, 1000  # for one position
MOST_POSITIONS = 400  # in the outline
MOST_CANDIDATES = 40  # for a seat's best move
USUAL_CHOICES = 5  # legal moves at one question
GAMES_KEPT = 4  # a position is asked for several times running
DOUBT = 0.01  # the least chance of a seat that the rules have not yet ruled out, however its playouts went
NOTICEABLE = 0.03  # a smaller change in a chance is not worth pointing out


@dataclass(frozen=True)
class Review:
    """Moves are counted from 0, as in `record.moves`: move `i` leads from `chances[i]` to `chances[i + 1]`."""

    chances: tuple[tuple[float, ...], ...]
    """Each seat's chance of winning after 0, 1, … moves, or its team's. Long quiet stretches are interpolated."""
    turning_point: int | None
    """The move, with the draws after it, that raised the winners' chance the most. None if nobody won."""
    best_moves: tuple[int | None, ...]
    """For each seat, the move that gained the most over its other choices, luck and gifts aside. None if none did."""


def review(record: Record | Mapping[str, Any]) -> Review:
    """Review a game, finished or not. Raises `RecordError` if the record does not replay."""
    game = replay(record)
    evaluator = _Evaluator(game)
    known = _chances_of_some_positions(evaluator, len(game.steps))
    positions = sorted(known)
    table = np.array([known[position] for position in positions])
    chances = np.column_stack([np.interp(range(len(game.steps) + 1), positions, column) for column in table.T])
    undecided = slice(len(game.steps) + 1 - evaluator.decided_positions())
    outcomes = 2 if position_of(game).setup.is_cooperative else game.players
    chances[undecided] = chances[undecided] * (1 - DOUBT * outcomes) + DOUBT
    rises = np.diff(chances, axis=0)
    return Review(
        chances=tuple(map(tuple, chances.tolist())),
        turning_point=_turning_point(rises, game.winners),
        best_moves=tuple(_best_move(evaluator, game, rises, seat) for seat in range(game.players)),
    )


class _Evaluator:
    """Plays out any position of one game, and counts the effort."""

    def __init__(self, game: Game) -> None:
        self._setup, self._steps, self._rules = position_of(game).setup, game.steps, position_of(game).rules
        self._play_out, self._progress = parts(game.name).tactics().play_out, parts(game.name).metrics().progress
        self._game_at = lru_cache(GAMES_KEPT)(Checkpoints(game.record()).game_at)

        self.effort, self._playouts = 0, 16
        self.chances(0)
        self._steps_a_playout = self.effort // self._playouts + 1

    def spread(self, effort: int, positions: int) -> None:
        """From now on, play each position out so often that `effort` lasts for so many of them."""
        affordable = effort // (self._steps_a_playout * max(positions, 1))
        self._playouts = min(max(affordable, FEWEST_PLAYOUTS), MOST_PLAYOUTS)

    def chances(self, position: int, move: int = NO_MOVE) -> Floats:
        """After `position` moves, and then `move`. All positions get the same draws, which keeps the curve smooth."""
        wins = np.zeros((self._playouts, MAX_PLAYERS))
        with waiting_for_compiler():
            self.effort += self._play_out(self._state(position), move, wins)
        chances: Floats = wins[:, : self._setup.players].mean(axis=0)
        return chances

    def advantage(self, position: int) -> float:
        """How much better the move that was made is for its seat than the other legal ones, on average."""
        step, legal = self._steps[position], position_of(self._game_at(position)).legal_moves()
        if len(legal) == 1:
            return 0.0
        chances = {move: float(self.chances(position, move)[step.seat]) for move in legal}
        return chances.pop(self._rules.notation.codes[str(step.move)]) - sum(chances.values()) / len(chances)

    def decided_positions(self) -> int:
        """How many of the last positions can have only one result: the end, and one from which every move ends so."""
        last = len(self._steps)
        if (end := self._game_at(last)).seat is not None:
            return 0
        for move in self._game_at(last - 1).legal_moves() if last else ():
            other = self._game_at(last - 1).copy(seed=0)
            other.play(move)
            if other.seat is not None or other.winners != end.winners:
                return 1
        return min(last + 1, 2)

    def is_gift(self, position: int) -> bool:
        """Whether a move's card came to an opponent, who had got further by the mover's next turn."""
        step, last = self._steps[position], len(self._steps)
        if step.move.card is None or self._setup.is_cooperative:
            return False
        before, game = self._state(position), self._game_at(position).copy()
        after = position_of(game)
        while len(game.steps) < last and after.state.turns < before.turns + game.players:
            game.play(self._steps[len(game.steps)].move)
        card = self._rules.notation.codes[str(step.move)] % VERB
        events = after.log[step.events_before :]
        holders = {event[role] for event in events if event[CARD] == card for role in (SEAT, TARGET)}
        others = holders - {step.seat, NOBODY}
        return any(self._progress(after.state, seat) > self._progress(before, seat) for seat in others)

    def _state(self, position: int) -> Any:
        return position_of(self._game_at(position)).state


def _chances_of_some_positions(evaluator: _Evaluator, last: int) -> dict[int, Floats]:
    """Halve the longest gaps for an outline, and then the gaps with the biggest swings, while the effort lasts."""
    evaluator.spread(STEPS_FOR_OUTLINE, min(last + 1, MOST_POSITIONS))
    known = {position: evaluator.chances(position) for position in (0, max(last - 1, 0), last)}
    for swings, most_effort, most_positions in (
        (False, STEPS_FOR_OUTLINE, MOST_POSITIONS),
        (True, STEPS_FOR_OUTLINE + STEPS_FOR_SWINGS, MOST_POSITIONS + 100),
    ):
        while evaluator.effort < most_effort and len(known) < min(most_positions, last + 1):
            gaps = [(start, stop) for start, stop in pairwise(sorted(known)) if stop - start > 1]
            starts, stops = zip(*gaps, strict=True)
            if swings:
                sizes = np.abs(
                    np.array([known[position] for position in stops]) - [known[position] for position in starts]
                ).max(1)
            else:
                sizes = np.subtract(stops, starts)
            middle = sum(gaps[int(sizes.argmax())]) // 2
            known[middle] = evaluator.chances(middle)
    return known


def _turning_point(rises: Floats, winners: list[int]) -> int | None:
    gains = rises[:, winners].sum(axis=1)
    return int(gains.argmax()) if gains.max(initial=0) >= NOTICEABLE else None


def _best_move(evaluator: _Evaluator, game: Game, rises: Floats, seat: int) -> int | None:
    """Weigh a seat's moves against their alternatives, first those after which its chance rose the most."""
    own = [position for position, step in enumerate(game.steps) if step.seat == seat]
    candidates = sorted(own, key=lambda position: -rises[position, seat])[:MOST_CANDIDATES]
    evaluator.spread(STEPS_FOR_BEST_MOVES // game.players, len(candidates) * USUAL_CHOICES)
    most_effort = evaluator.effort + STEPS_FOR_BEST_MOVES // game.players
    best, most = None, NOTICEABLE
    for position in candidates:
        if (advantage := evaluator.advantage(position)) > most and not evaluator.is_gift(position):
            best, most = position, advantage
        if evaluator.effort >= most_effort:
            break
    return best
