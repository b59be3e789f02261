"""One game's compiled state, stepped from Python. It trusts its caller; `Game` is the careful way in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.memory import ONLOOKER
from rainbowcards.engine.notation import Event
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import MAX_MOVES, NO_CARD
from rainbowcards.engine.structs import Ints
from rainbowcards.engine.view import View


def copy_of(records: NDArray[Any]) -> NDArray[Any]:
    """NumPy copies records field by field, which takes many times longer than copying their bytes."""
    return np.frombuffer(bytearray(records.tobytes()), records.dtype)


class Position:
    """The state, what each viewer knows of it, and every event so far. Moves and cards are numbers here."""

    def __init__(self, setup: Setup, state: NDArray[Any] | None = None, knowledge: NDArray[Any] | None = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.states = copy_of(setup.state if state is None else state)
        self.knowledge = copy_of(setup.knowledge if knowledge is None else knowledge)
        self.state = self.states[0]
        self.log: list[list[int]] = []
        """A row for each event, with the columns of `State.events`."""
        self._seat = self.states["seat"]
        self._events = self.states["events"][0]
        self._moves = np.zeros(MAX_MOVES, np.int16)
        self._witnessed: list[list[Event]] = [[] for _ in range(ONLOOKER + 1)]

    @property
    def seat(self) -> int:
        """Who must move, or `CHANCE`, or `OVER`."""
        seat: int = self._seat.item()
        return seat

    def legal_moves(self) -> list[int]:
        moves: list[int] = self._moves[: self.rules.legal_moves(self.state, self._moves)].tolist()
        return moves

    def pool(self) -> Ints:
        return self.rules.pool(self.state)

    def apply_move(self, move: int) -> None:
        self.rules.apply_move(self.state, move)
        self._witness()

    def apply_chance(self, place: int) -> None:
        self.rules.apply_chance(self.state, place)
        self._witness()

    def _witness(self) -> None:
        self.log += self._events[: self.rules.witness(self.state, self.knowledge)].tolist()

    def view(self, seat: int | None) -> View:
        viewer = ONLOOKER if seat is None else seat
        self.rules.look(self.state, self.knowledge[viewer])
        witnessed, event = self._witnessed[viewer], self.rules.notation.event
        for kind, actor, target, card, audience in self.log[len(witnessed) :]:
            witnessed.append(event(kind, actor, target, card if audience >> viewer & 1 else NO_CARD))
        moves = self.legal_moves() if seat == self.seat else []
        return View(self.setup, seat, copy_of(self.knowledge[viewer : viewer + 1]), moves, witnessed)

    def bookmark(self) -> tuple[bytes, bytes, int]:
        """A point to `go_back` to, as long as no view is taken in between."""
        return self.states.tobytes(), self.knowledge.tobytes(), len(self.log)

    def go_back(self, bookmark: tuple[bytes, bytes, int]) -> None:
        state, knowledge, events = bookmark
        self.states[:] = np.frombuffer(state, self.states.dtype)
        self.knowledge[:] = np.frombuffer(knowledge, self.knowledge.dtype)
        del self.log[events:]

    def __deepcopy__(self, memo: dict[int, Any]) -> "Position":
        twin = Position(self.setup, self.states, self.knowledge)
        twin.log = self.log.copy()
        twin._witnessed = [events.copy() for events in self._witnessed]
        return twin
