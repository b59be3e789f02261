"""Getting the machine code that a table can use, while the table plays on without it."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread

import numpy as np

from rainbowcards.bots.built_in import make_bot
from rainbowcards.engine import compiling
from rainbowcards.engine.child_process import ChildProcess
from rainbowcards.engine.finished_records import final_winners
from rainbowcards.engine.game import position_of
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.games import catalog
from rainbowcards.parts.bots.playouts import NO_MOVE

SECONDS_TO_STOP = 5

_loaded: set[str] = set()


@contextmanager
def compiling_in_background() -> Iterator[None]:
    """Until `compiling.status()` is ready, the rules run as Python and no table waits for the compiler."""
    if compiling.status() != "ready" or _loaded >= catalog.NAMES:
        yield
        return
    compiler, stopped = ChildProcess(), Event()
    loader = Thread(target=_load_in_background, args=(compiler, stopped), name="rainbowcards loader", daemon=True)
    compiling.set_coming(True)
    loader.start()
    try:
        yield
    finally:
        stopped.set()
        compiler.close()
        loader.join(SECONDS_TO_STOP)
        compiling.set_coming(False)


def load_all() -> None:
    """Call all the compiled code that tables, hints, reviews and files use, so that it is compiled or loaded."""
    with compiling.waiting_for_compiler():
        for name in list(catalog.NAMES):
            game = catalog.new_game(name, seed=1)
            position, tactics = position_of(game), catalog.parts(name).tactics()
            view = game.view(game.seat)
            view.to_dict()
            make_bot("medium").choose(view)
            no_playouts = np.zeros((0, MAX_PLAYERS))
            tactics.play_out(position.state, NO_MOVE, no_playouts)
            final_winners(position.setup, [], [])
            _loaded.add(name)


def _load_in_background(compiler: ChildProcess, stopped: Event) -> None:
    """Load from the cache. What that lacks is compiled in a child process, whose 200 MB are freed when it ends."""
    try:
        from rainbowcards.engine import compile_cache

        try:
            with compile_cache.loading_only():
                load_all()
        except compile_cache.NotCachedError:
            with closing(compiler), suppress(OSError, RuntimeError):  # what the child fails at is compiled here
                compile_cache.unsaved.update(compiler.run(_compile_all))
            if not stopped.is_set():
                load_all()
    except Exception as error:
        logging.getLogger(__name__).warning("Playing on without compiled code: %r", error)
        compiling.do_without_numba()
    if not stopped.is_set():
        compiling.set_coming(False)


def _compile_all() -> dict[str, bytes]:
    """Returns the machine code that the cache could not keep."""
    from rainbowcards.engine import compile_cache

    load_all()
    return compile_cache.unsaved
