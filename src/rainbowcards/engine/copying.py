"""Copies of what holds a game, or a generator."""

from copy import deepcopy
from typing import Self


class CopiedWhole:
    """`copy.copy` gives an independent copy, as it does of a `Game`. A shallow one would share its arrays."""

    def __copy__(self) -> Self:
        return deepcopy(self)
