"""A name for all that goes into a function's machine code. Numba itself notices changes in one file only."""

import hashlib
from collections.abc import Iterator
from enum import EnumType
from inspect import unwrap
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

LIBRARIES = ("numpy", "numba")  # their versions stand for them


def fingerprint(*values: object) -> str:
    """A hash of constants, and of functions: their bytecode and all that they mention, however indirectly.

    It does not depend on where the files are, or on their dates and comments.
    """
    return hashlib.sha256(repr(list(_facts(values, (), set()))).encode()).hexdigest()


def _facts(value: Any, names: tuple[str, ...], seen: set[object]) -> Iterator[object]:
    """`names` are those in the code that mentions the value. They include the attributes that it reads of a module."""
    if isinstance(value, ModuleType):
        yield value.__name__
        if value.__name__.partition(".")[0] not in LIBRARIES and (value, names) not in seen:
            seen.add((value, names))
            yield from _facts(tuple(vars(value).get(name) for name in names), names, seen)
    elif isinstance(value, tuple):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _facts(item, names, seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_argcount
        yield from _facts(value.co_consts, names, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, EnumType):
        yield list(value.__members__.items())
    elif isinstance(value, type):
        yield value.__qualname__, getattr(value, "_fields", None)
    elif isinstance(function := unwrap(value), FunctionType):
        yield function.__module__, function.__qualname__
        if function not in seen:
            seen.add(function)
            names = _names_in(function.__code__)
            mentioned = tuple(function.__globals__.get(name) for name in names)
            enclosed = tuple(cell.cell_contents for cell in function.__closure__ or ())
            yield from _facts((function.__code__, function.__defaults__, mentioned, enclosed), names, seen)
    else:
        yield value


def _names_in(code: CodeType) -> tuple[str, ...]:
    inner = (name for part in code.co_consts if isinstance(part, CodeType) for name in _names_in(part))
    return (*code.co_names, *inner)
