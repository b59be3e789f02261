"""Compiling, or loading from the cache, all that a table can call, so that no player waits for it."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from numba.core.event import Listener, install_listener

from rainbowcards.bots.built_in import LEVELS, make_bot
from rainbowcards.games.catalog import NAMES, new_game

QUICK_LEVELS = ("medium",)


class NotCachedError(Exception):
    """Numba was about to compile."""


class _CacheOnly(Listener):  # type: ignore[misc]
    def on_start(self, event: object) -> None:
        raise NotCachedError

    def on_end(self, event: object) -> None:
        pass


@contextmanager
def compiling_in_background() -> Iterator[None]:
    """Until `compiling.status()` is ready, the rules run as Python and nothing waits for the compiler."""
    warm_up(search=False, if_slow=lambda: None)
    yield


def warm_up(*, search: bool, if_slow: Callable[[], object]) -> None:
    """Without `search`, the strong bots, hints and reviews compile when they are first asked for."""
    levels = LEVELS if search else QUICK_LEVELS
    try:
        with install_listener("numba:compile", _CacheOnly()):
            for game in NAMES:
                make_first_move(game, *levels)
    except NotCachedError:
        if_slow()
        _fill_cache(levels)
        for game in NAMES:
            make_first_move(game, *levels)


def make_first_move(name: str, *levels: str) -> None:
    game = new_game(name, seed=1)
    moves = [make_bot(level).choose(game.view(game.seat)) for level in levels]
    game.play(moves[0])


def _fill_cache(levels: tuple[str, ...]) -> None:
    """A process for each game shares out the work, and takes the compiler's 200 MB away with it.

    Whatever they fail at, the server tries itself, and reports.
    """
    with ExitStack() as stack:
        compilers = []
        for game in NAMES:
            command = [sys.executable, "-P", "-m", __name__, game, *levels]
            compilers.append(stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL)))
            stack.callback(compilers[-1].kill)
        for compiler in compilers:
            compiler.wait()


if __name__ == "__main__":
    make_first_move(*sys.argv[1:])
