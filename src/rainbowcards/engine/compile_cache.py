"""Machine code kept on disk. A cache that is damaged, read-only or full costs time, and never raises an error."""

import hashlib
import os
import pickle
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import IndexDataCacheFile, NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from numba.core.sigutils import normalize_signature
from platformdirs import user_cache_path

UNUSED_SECONDS = 30 * 24 * 3600

unsaved: dict[str, bytes] = {}
"""What could not be written, by key. A process that compiles for another hands this over."""

_may_compile = ContextVar("may_compile", default=True)


class NotCachedError(Exception):
    """Numba was about to compile."""


@contextmanager
def loading_only() -> Iterator[None]:
    """In this thread, raise `NotCachedError` in place of compiling."""
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


class CompileCache(NullCache):  # type: ignore[misc]
    """Stands in for Numba's cache of one function. Each signature has a folder, named for all that went into it."""

    def __init__(self, name: str, fingerprint: str) -> None:
        self._name, self._fingerprint = name, fingerprint

    def load_overload(self, signature: Any, context: Any) -> Any:
        key = self._key(signature, context)
        if code := unsaved.get(key) or self._read(key):
            context.refresh()
            return CompileResult._rebuild(context, *pickle.loads(code))
        if not _may_compile.get():
            raise NotCachedError
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        key, code = self._key(signature, result.target_context), dumps(result._reduce())
        try:
            (cache_folder() / key).mkdir(parents=True, exist_ok=True)
            files = self._files(key)
            files.flush()
            files.save(key, (hashlib.sha256(code).digest(), code))
        except (OSError, RuntimeError):  # the latter if the user has no home
            unsaved[key] = code
        else:
            _prune(cache_folder())

    def _read(self, key: str) -> bytes | None:
        with suppress(Exception):  # unpickling a damaged file can raise anything
            checksum, code = self._files(key).load(key)
            if hashlib.sha256(code).digest() == checksum:
                with suppress(OSError):
                    os.utime(cache_folder() / key)
                return bytes(code)
        return None

    def _files(self, key: str) -> Any:
        return IndexDataCacheFile(str(cache_folder() / key), self._name, source_stamp=None)

    def _key(self, signature: Any, context: Any) -> str:
        versions = (sys.version, numba.__version__, np.__version__)
        settings = (numba.config.BOUNDSCHECK, numba.config.OPT, context.codegen().magic_tuple())
        arguments = [str(argument) for argument in normalize_signature(signature)[0]]
        return hashlib.sha256(repr((self._fingerprint, versions, settings, arguments)).encode()).hexdigest()[:20]


def cache_folder() -> Path:
    return Path(os.environ.get("RAINBOWCARDS_CACHE") or user_cache_path("rainbowcards", appauthor=False)) / "compiled"


@cache
def _prune(root: Path) -> None:
    with suppress(OSError):
        for folder in root.iterdir():
            if time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
