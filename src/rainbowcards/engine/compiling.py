"""Compiling with Numba: two decorators, and the cache that they share.

`NUMBA_DISABLE_JIT=1` runs the same code as plain Python, and `NUMBA_BOUNDSCHECK=1` checks every index.
"""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("engine", "games", "bots")
# The modules of those layers that are never compiled.
PROSE = ("words", "rulebook", "coach", "reasons", "review", "custom", "entrants", "extras")
UNUSED_CACHE_SECONDS = 30 * 24 * 3600


def jit(function: F) -> F:
    """Compile a function into the compiled code that calls it. Called from Python, it runs as Python.

    It is always inlined. That is faster, and safer: Numba names a record type by a number that differs between
    processes, so cached code that called a function shared by two games could be linked to the other game's copy.
    """
    return cast(F, register_jitable(forceinline=True, error_model="numpy")(function))


def compiled(function: F) -> F:
    """Make a door from Python into compiled code. It is cached on disk, and releases the GIL.

    Call it with the same types every time: processes that cache different signatures at once can mix them up.
    """
    folder = _cache_folder(Path(function.__code__.co_filename))
    users_setting = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)
    try:
        return cast(F, numba.njit(cache=folder is not None, nogil=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = users_setting


@cache
def _cache_folder(source: Path) -> Path | None:
    """A folder named for all that can be compiled into `source`, as Numba notices changes in that one file only."""
    layers: tuple[str, ...] = COMPILED_LAYERS
    for depth, layer in enumerate(COMPILED_LAYERS, start=1):
        if source.is_relative_to(PACKAGE / layer):
            layers = COMPILED_LAYERS[:depth]
    flags = (sys.version, numba.__version__, numba.config.BOUNDSCHECK, str(PACKAGE))
    key = hashlib.sha256(repr(flags).encode())
    for folder in sorted({*(PACKAGE / layer for layer in layers), source.parent}):
        key.update(_digest(folder))
    root = Path(os.environ.get("RAINBOWCARDS_CACHE") or user_cache_path("rainbowcards", appauthor=False)) / "compiled"
    folder = root / key.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
    except OSError:
        return None
    _prune(root)
    return folder


@cache
def _digest(folder: Path) -> bytes:
    sources = (path for path in sorted(folder.rglob("*.py")) if path.stem not in PROSE)
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


@cache
def _prune(root: Path) -> None:
    with suppress(OSError):
        for folder in root.iterdir():
            if time.time() - folder.stat().st_mtime > UNUSED_CACHE_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def status() -> Literal["ready", "coming", "unavailable"]:
    """Whether compiled code can be had: now, once compiling in the background is done, or not on this machine."""
    return "ready"
