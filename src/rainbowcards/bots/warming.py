"""Getting the machine code that a table can use, while the table plays on without it."""

import logging
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread

import numpy as np

from rainbowcards.bots.built_in import make_bot
from rainbowcards.engine import compiling
from rainbowcards.engine.game import position_of
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.games import catalog
from rainbowcards.parts.bots.playouts import NO_MOVE

NICENESS = 10
SECONDS_TO_STOP = 5

_loaded: set[str] = set()


@contextmanager
def compiling_in_background() -> Iterator[None]:
    """Until `compiling.status()` is ready, the rules run as Python and no table waits for the compiler."""
    if compiling.status() != "ready" or _loaded >= catalog.NAMES:
        yield
        return
    loader = _Loader()
    compiling.set_coming(True)
    loader.start()
    try:
        yield
    finally:
        loader.stop()
        compiling.set_coming(False)


def load_all() -> None:
    """Call all the compiled code that tables, hints and reviews use, so that it is compiled or loaded."""
    with compiling.waiting_for_compiler():
        for name in list(catalog.NAMES):
            game = catalog.new_game(name, seed=1)
            position, tactics = position_of(game), catalog.parts(name).tactics()
            view = game.view(game.seat)
            view.to_dict()
            make_bot("medium").choose(view)
            no_playouts = np.zeros((0, MAX_PLAYERS))
            tactics.play_out(position.state, NO_MOVE, no_playouts)
            _loaded.add(name)


class _Loader(Thread):
    """Loads from the cache. What that lacks is compiled by another process, which takes its 200 MB away with it."""

    def __init__(self) -> None:
        super().__init__(name="rainbowcards loader", daemon=True)
        self._compiler: subprocess.Popen[bytes] | None = None
        self._is_wanted = True
        self._starting = Lock()

    def run(self) -> None:
        try:
            self._load()
        except Exception as error:
            logging.getLogger(__name__).warning("Playing on without compiled code: %r", error)
            compiling.do_without_numba()
        if self._is_wanted:
            compiling.set_coming(False)

    def stop(self) -> None:
        with self._starting:
            self._is_wanted = False
            if self._compiler is not None:
                self._compiler.kill()
        self.join(SECONDS_TO_STOP)

    def _load(self) -> None:
        from rainbowcards.engine import compile_cache

        with suppress(compile_cache.NotCachedError), compile_cache.loading_only():
            load_all()
            return
        with suppress(OSError, EOFError, pickle.UnpicklingError):  # whatever the process fails at is compiled here
            compile_cache.unsaved.update(pickle.loads(self._compile_elsewhere()))
        if self._is_wanted:
            load_all()

    def _compile_elsewhere(self) -> bytes:
        with self._starting:
            if not self._is_wanted:
                return b""
            compiler = self._compiler = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
            )
        with compiler:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, compiler.pid, NICENESS)
            assert compiler.stdout is not None
            return compiler.stdout.read()


def _compile_for_parent() -> None:
    """The parent holds standard input open, so that closes however the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from_parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # Windows can hang in loading a library while standard input is read

    def end_with_parent() -> None:
        os.read(from_parent, 1)
        os._exit(0)

    Thread(target=end_with_parent, daemon=True).start()
    from rainbowcards.engine import compile_cache

    load_all()
    pickle.dump(compile_cache.unsaved, sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    _compile_for_parent()
