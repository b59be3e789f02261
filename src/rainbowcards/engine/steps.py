"""The moves that have been made in a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from rainbowcards.engine.notation import Move


@dataclass(frozen=True, slots=True)
class Step:
    """A move, with the chance outcomes that followed it and the number of events that came before it."""

    seat: int
    move: Move
    chance: tuple[str, ...]
    events_before: int


class Steps(Sequence[Step]):
    """A game's own list, read-only. A copy would make a late move cost more than an early one."""

    __slots__ = ("_steps",)

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        return self._steps[index]

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._steps == list(other)

    def __repr__(self) -> str:
        return repr(self._steps)
