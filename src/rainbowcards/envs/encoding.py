"""Views as arrays and moves as numbers, the same in every learning library."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.errors import IllegalMoveError, OptionError, is_whole, quoted, suggestion
from rainbowcards.engine.notation import Move
from rainbowcards.engine.position import Position
from rainbowcards.engine.state import VERB
from rainbowcards.engine.view import View, numbers_of
from rainbowcards.games import catalog
from rainbowcards.parts.observations import cards_in_play

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]


class Encoding:
    """The observations and actions of a game with its options and deck. It takes what `new_game` takes.

    With it a policy that was trained in an environment can choose from a `View`. It needs no learning library.
    """

    def __init__(self, game: str, players: int = 2, *, deck: Mapping[str, int] | None = None, **options: Any) -> None:
        self._setup = setup = catalog.setup(game, {"players": players, **options}, deck)
        notation, copies = setup.rules.notation, setup.state[0].copies
        self.cards = tuple(cards_in_play(setup).values())
        """The kinds of card that can be in a hand, in the order that observations have them."""

        moves = {
            code: move
            for code, move in sorted(notation.moves.items())
            if (move.card is None or copies[code % VERB]) and (move.target or 0) < setup.players
        }
        self.actions = tuple(
            str(move) if move.target is None else f"{move.verb} +{move.target}" for move in moves.values()
        )
        """The name of each action. Seats are counted from the mover: `steal +1` robs the next player."""
        self._codes = [
            [_from_seat(code, move, seat, setup.players) for code, move in moves.items()]
            for seat in range(setup.players)
        ]
        self._numbers = [{code: action for action, code in enumerate(codes)} for codes in self._codes]

        own = catalog.parts(game).observations()
        parts = own.all_parts(setup)
        shapes = [tuple(map(len, part.axes)) for part in parts]
        sizes = list(map(prod, shapes))
        self._slices = [
            (part.name, slice(end - size, end), shape)
            for part, shape, size, end in zip(parts, shapes, sizes, accumulate(sizes), strict=True)
        ]
        self._observe = own.observe
        self._layout = own.laid_out(setup, {name: cells.start for name, cells, _ in self._slices})
        self.axes = {part.name: tuple(tuple(axis.values()) for axis in part.axes) for part in parts}
        """The parts of an observation, in order, each with what the indices along its axes stand for."""
        self.high: Observation = np.repeat([part.high for part in parts], sizes).astype(np.float32)
        """A bound for each value of an observation. The least is always 0."""

    def observe(self, view: View) -> Observation:
        """The observation that an environment gives to this seat at this moment."""
        self._seat_of(view)
        return self._observation(numbers_of(view).known)

    def mask(self, view: View) -> Mask:
        """1 for each action that is legal for this seat now, and 0 for the others."""
        return self._mask(self._seat_of(view), numbers_of(view).moves)

    def move(self, view: View, action: int | np.integer[Any]) -> Move:
        """The move that an action stands for when this seat takes it."""
        return self._setup.rules.notation.moves[self._code(self._seat_of(view), action)]

    def action(self, view: View, move: Move | str) -> int:
        """The action by which this seat makes a move."""
        numbers, notation = self._numbers[self._seat_of(view)], self._setup.rules.notation
        code = notation.codes.get(" ".join(str(move).split()))
        if code is None or code not in numbers:
            known = [str(notation.moves[code]) for code in numbers]
            raise IllegalMoveError(f"{quoted(str(move))} is not a move of this game; {suggestion(str(move), known)}")
        return numbers[code]

    def split(self, observation: Observation) -> dict[str, Observation]:
        """The parts of an observation, or of a batch of them, by name and in shape. They share its memory."""
        batch = observation.shape[:-1]
        return {name: observation[..., cells].reshape(batch + shape) for name, cells, shape in self._slices}

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self._setup.rules.name, dict(self._setup.options), dict(self._setup.deck))

    def __deepcopy__(self, memo: dict[int, Any]) -> "Encoding":
        return self

    def _seat_of(self, view: View) -> int:
        if view.seat is None:
            raise OptionError("an onlooker has no observation and no actions; use the view of a seat")
        ours, theirs = self._setup, numbers_of(view).setup
        if theirs is not ours and (
            (theirs.rules, theirs.players) != (ours.rules, ours.players)
            or theirs.state["copies"].tobytes() != ours.state["copies"].tobytes()
        ):
            raise OptionError(
                f"this encoding is for {ours.rules.name} with {ours.players} players, and the view has another game, "
                "number of players or deck; make one with Encoding(view.game, deck=view.deck, **view.options)"
            )
        return view.seat

    def _observation(self, known: NDArray[Any]) -> Observation:
        observation = np.empty(len(self.high), np.float32)
        self._observe(known, self._layout, observation)
        return observation

    def _observation_in(self, position: Position, seat: int) -> Observation:
        return self._observation(position.look(seat))

    def _mask(self, seat: int, codes: Iterable[int]) -> Mask:
        mask, numbers = np.zeros(len(self.actions), np.int8), self._numbers[seat]
        for code in codes:
            mask[numbers[code]] = 1
        return mask

    def _code(self, seat: int, action: object) -> int:
        if isinstance(action, np.generic | np.ndarray) and action.size == 1:
            action = action.item()
        if not is_whole(action, 0, len(self.actions) - 1):
            raise IllegalMoveError(f"an action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}")
        return self._codes[seat][action]

    def _legal_code(self, position: Position, action: object) -> int:
        """The move that an action stands for, once it is known to be safe to hand to compiled code."""
        seat, legal = position.seat, position.legal_moves()
        code = self._code(seat, action)
        if code not in legal:
            numbers = self._numbers[seat]
            wrong, *right = (f"{numbers[code]} ({self.actions[numbers[code]]})" for code in (code, *legal))
            raise IllegalMoveError(f"action {wrong} is not legal now; seat {seat} can take: {', '.join(right)}")
        return code


def _from_seat(code: int, move: Move, seat: int, players: int) -> int:
    """The code of a move whose target is counted from `seat`."""
    return code if move.target is None else code - move.target + (seat + move.target) % players


def _rebuilt(game: str, options: Mapping[str, Any], deck: Mapping[str, int]) -> Encoding:
    return Encoding(game, deck=deck, **options)
