"""One game's compiled state, stepped from Python. It trusts its caller; `Game` is the careful way in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.memory import ONLOOKER
from rainbowcards.engine.notation import Event
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import MAX_LEGAL_MOVES, NO_CARD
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
        self.witnesses = self.knowledge
        """The part of `knowledge` that each step is shown to."""
        self.log: list[list[int]] = []
        """A row for each event, with the columns of `State.events`."""
        self._seat = self.states["seat"]
        self._events = self.states["events"][0]
        self._moves = np.zeros(MAX_LEGAL_MOVES, np.int16)
        self._legal: list[int] | None = None
        self._witnessed: list[list[Event]] = [[] for _ in range(ONLOOKER + 1)]

    @property
    def seat(self) -> int:
        """Who must move, or `CHANCE`, or `OVER`."""
        seat: int = self._seat.item()
        return seat

    def legal_moves(self) -> list[int]:
        """The list is kept until the next step, so leave it as it is."""
        if self._legal is None:
            self._legal = self._moves[: self.rules.compiled.legal_moves(self.states, self._moves)].tolist()
        return self._legal

    def winners(self) -> list[int]:
        return [seat for seat, won in enumerate(self.state["winners"].tolist()) if won]

    def pool(self) -> Ints:
        return self.rules.compiled.pool(self.states)

    def apply_move(self, move: int) -> None:
        self._step(move)

    def apply_chance(self, index: int) -> None:
        self._step(index)

    def _step(self, choice: int) -> None:
        self._legal = None
        self.log += self._events[: self.rules.compiled.step(self.states, self.witnesses, int(choice))].tolist()

    def look(self, viewer: int) -> NDArray[Any]:
        """All that a viewer knows now, as an array of one. It is not a copy, so the next step changes it."""
        known = self.knowledge[viewer : viewer + 1]
        self.rules.compiled.look(self.states, known)
        return known

    def view(self, seat: int | None) -> View:
        viewer = ONLOOKER if seat is None else seat
        witnessed, event = self._witnessed[viewer], self.rules.notation.event
        for kind, actor, target, card, audience in self.log[len(witnessed) :]:
            witnessed.append(event(kind, actor, target, card if audience >> viewer & 1 else NO_CARD))
        moves = self.legal_moves() if seat == self.seat else []
        return View(self.setup, seat, copy_of(self.look(viewer)), self.knowledge[ONLOOKER:].tobytes(), moves, witnessed)

    def change_setup(self, setup: Setup) -> None:
        """Take on the fields in which another set-up's first state differs. No step may have changed or used them."""
        for name in self.states.dtype.names or ():
            if not np.array_equal(setup.state[name], self.setup.state[name]):
                self.states[name] = setup.state[name]
        self.setup = setup

    def bookmark(self) -> tuple[bytes, bytes, int]:
        """A point to `go_back` to, as long as no view is taken in between."""
        return self.states.tobytes(), self.knowledge.tobytes(), len(self.log)

    def go_back(self, bookmark: tuple[bytes, bytes, int]) -> None:
        state, knowledge, events = bookmark
        self.states[:] = np.frombuffer(state, self.states.dtype)
        self.knowledge[:] = np.frombuffer(knowledge, self.knowledge.dtype)
        del self.log[events:]
        self._legal = None

    def __deepcopy__(self, memo: dict[int, Any]) -> "Position":
        twin = Position(self.setup, self.states, self.knowledge)
        twin.log = self.log.copy()
        twin._witnessed = [events.copy() for events in self._witnessed]
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.setup, self.bookmark(), self.log)


def _restored(setup: Setup, bookmark: tuple[bytes, bytes, int], log: list[list[int]]) -> Position:
    position = Position(setup)
    position.go_back(bookmark)
    position.log = log.copy()
    return position
