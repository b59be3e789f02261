"""Annotated classes that stand for NumPy records, so that compiled code has named fields and mypy can check them."""

from functools import cache
from inspect import get_annotations
from typing import Any, TypeAlias, get_args

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int16]


class Struct:
    """A fixed-size record. A field is an `int`, or `Annotated[Ints, *shape]`. The fields of bases come first."""

    @classmethod
    def array(cls, count: int = 1) -> NDArray[Any]:
        """Zeroed records. Each element has this class's fields as attributes, compiled or not."""
        struct: type = cls
        return np.zeros(count, _dtype(struct))


@cache
def _dtype(struct: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64) if kind is int else (name, np.int16, get_args(kind)[1:]) for name, kind in _fields(struct)
    ]
    dtype: np.dtype[Any] = np.dtype((np.record, np.dtype(fields, align=True)))
    return dtype


def _fields(struct: type) -> list[tuple[str, Any]]:
    fields: dict[str, Any] = {}
    for base in struct.__bases__:
        fields |= dict(_fields(base))
    return list((fields | get_annotations(struct)).items())


def _shared_fields(one: np.dtype[Any], other: np.dtype[Any]) -> list[str]:
    shared = []
    for name, others_name in zip(one.names or (), other.names or (), strict=False):
        if name != others_name:
            break
        shared.append(name)
    return shared


def copy_shared(target: Any, source: Any) -> None:
    """Copy the leading fields that two records have in common: all of them, or those of their common base."""
    for name in _shared_fields(target.dtype, source.dtype):
        target[name] = source[name]


def _copy_bytes(_context: Any, target: Any, source: Any) -> tuple[Any, Any]:
    last = _shared_fields(target.dtype, source.dtype)[-1]
    size = target.offset(last) + target.dtype[last].itemsize

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        cgutils.raw_memcpy(builder, *arguments, context.get_constant(types.intp, size), 1)
        return context.get_dummy_value()

    return types.none(target, source), generate


_compiled_copy = intrinsic(_copy_bytes)
overload(copy_shared, jit_options={"forceinline": True}, strict=False)(
    lambda target, source: lambda target, source: _compiled_copy(target, source)
)
