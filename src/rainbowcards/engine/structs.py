"""Annotated classes that stand for NumPy records, so that compiled code has named fields and mypy can check them."""

from functools import cache
from inspect import get_annotations
from operator import itemgetter
from typing import Any, TypeAlias, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int16]
Singles: TypeAlias = NDArray[np.float32]
Array = TypeVar("Array")


class Struct:
    """A fixed-size record. A field is an `int`, or `Annotated[Ints, *shape]`. The fields of bases come first."""

    @classmethod
    def array(cls, count: int = 1) -> NDArray[Any]:
        """Zeroed records. Each element has this class's fields as attributes, compiled or not."""
        struct: type = cls
        return np.zeros(count, _dtype(struct))


class Fields(np.void):  # type: ignore[misc]
    """Like `np.record`, whose way of finding a field by its name takes five times as long."""


@cache
def _dtype(struct: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64) if kind is int else (name, np.int16, get_args(kind)[1:]) for name, kind in _fields(struct)
    ]
    for name, *_ in fields:
        setattr(Fields, name, _field(name))
    dtype: np.dtype[Any] = np.dtype((Fields, np.dtype(fields, align=True)))
    return dtype


def _field(name: str) -> property:
    def write(record: Fields, value: Any) -> None:
        record[name] = value

    return property(itemgetter(name), write)


def _fields(struct: type) -> list[tuple[str, Any]]:
    fields: dict[str, Any] = {}
    for base in struct.__bases__:
        fields |= dict(_fields(base))
    return list((fields | get_annotations(struct)).items())


def shared_fields(one: np.dtype[Any], other: np.dtype[Any]) -> list[str]:
    shared = []
    for name, others_name in zip(one.names or (), other.names or (), strict=False):
        if name != others_name:
            break
        shared.append(name)
    return shared


def copy_shared(target: Any, source: Any) -> None:
    """Copy the leading fields that two records have in common: all of them, or those of their common base."""
    for name in shared_fields(target.dtype, source.dtype):
        target[name] = source[name]


def borrowed(array: Array) -> Array:
    """The same array, without the reference count that Numba would raise and lower, atomically, at every move.

    That makes random games 6 to 9% faster. Use it only on an argument that came from Python, which keeps it alive.
    """
    return array


def prefetch(array: NDArray[Any], offset: int) -> None:
    """Have the processor begin to fetch the memory so many bytes into an array. Any offset is safe."""


def add_products(totals: Singles, inputs: Singles, weights: Singles) -> None:
    """`totals += inputs @ weights`, added up row by row, so that it rounds alike on any machine, compiled or not."""
    totals[:] = np.cumsum(np.vstack([totals, inputs[:, None] * weights]), axis=0)[-1]
