"""Two decorators for code that runs as machine code where Numba is installed, and as plain Python elsewhere.

Numba is imported only when machine code is first wanted. `NUMBA_DISABLE_JIT=1` does without it, and
`NUMBA_BOUNDSCHECK=1` checks every index.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, update_wrapper
from importlib.util import find_spec
from typing import Any, Generic, Literal, ParamSpec, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
R = TypeVar("R")

Status: TypeAlias = Literal["ready", "coming", "unavailable"]

_has_numba = os.environ.get("NUMBA_DISABLE_JIT", "0") in ("", "0") and find_spec("numba") is not None
_is_coming = False
_is_waiting = ContextVar("is_waiting", default=False)
_unregistered: list[Callable[..., Any]] = []


def status() -> Status:
    """Whether machine code can be had: now, once compiling in the background is done, or not on this machine."""
    return "unavailable" if not _has_numba else "coming" if _is_coming else "ready"


def do_without_numba() -> None:
    """For when it is installed, and does not work."""
    global _has_numba
    _has_numba = False


def set_coming(is_coming: bool) -> None:
    """While machine code is coming, `compiled` functions run as Python in place of waiting for it."""
    global _is_coming
    _is_coming = is_coming


@contextmanager
def waiting_for_compiler() -> Iterator[None]:
    """In this thread, use machine code even while it is only coming. That is for work too slow as Python."""
    token = _is_waiting.set(True)
    try:
        yield
    finally:
        _is_waiting.reset(token)


def jit(function: F) -> F:
    """Compile a function into the compiled code that calls it. Called from Python, it runs as Python."""
    _unregistered.append(function)
    return function


class Compiled(Generic[P, R]):
    """A function that Python and other compiled code can call. Its machine code releases the GIL."""

    def __init__(self, function: Callable[P, R]) -> None:
        update_wrapper(self, function)
        self.function = function

    def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> R:
        if not _has_numba or (_is_coming and not _is_waiting.get()):
            return self.function(*arguments, **keywords)
        return self.fastest(*arguments, **keywords)

    @cached_property
    def fastest(self) -> Callable[P, R]:
        """Numba's dispatcher, which compiles or loads when it is first called. Without Numba, the Python function."""
        if _has_numba:
            try:
                from rainbowcards.engine import machine_code
            except (ImportError, OSError):  # such as a Numba that does not fit this NumPy
                do_without_numba()
            else:
                return machine_code.dispatcher(self.function, _unregistered)
        return self.function

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when compiled code mentions the function."""
        return getattr(self.fastest, "_numba_type_", None)


def compiled(function: Callable[P, R]) -> Compiled[P, R]:
    """Make a way from Python into machine code, which is cached on disk. It may close over `jit` functions."""
    return Compiled(function)
