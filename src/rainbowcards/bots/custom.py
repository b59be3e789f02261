"""People's own bots: finding one by `module:name`, and asking it for a move without trusting it to behave.

Loading a bot runs its code, so a name must come from whoever started the program, never from a request.
"""

import inspect
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from importlib import import_module, invalidate_caches
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from rainbowcards.engine.errors import BotError, printable, quoted, suggestion

if TYPE_CHECKING:
    from rainbowcards.bots.built_in import Bot
    from rainbowcards.engine.notation import Move
    from rainbowcards.engine.view import View

SECONDS_TO_MOVE = 10.0
SECONDS_TO_START = 60.0
SECONDS_TO_COMPILE = 300.0
POLL_SECONDS = 0.1
LONGEST_REASON = 200


class BotMaker:
    """Call it, with a seed or without, for a fresh bot. It pickles as its name, so it can go to other processes."""

    def __init__(self, name: str, source: Any) -> None:
        self.name = name
        self._source = source
        self._is_bot = _can_choose(source)
        if inspect.isfunction(source) and "view" in inspect.signature(source).parameters:
            raise BotError(f"bot {quoted(name)} is a function of a view; make it the method choose(view) of a class")
        self._takes_seed = not self._is_bot and _takes_seed(source)

    def __call__(self, seed: int | None = None) -> "Bot":
        bot: Bot = _guarded(self._make, seed, self.name, "while starting", SECONDS_TO_START)
        if not _can_choose(bot):
            raise BotError(f"bot {quoted(self.name)} is a {type(bot).__name__}, which has no method choose(view)")
        return bot

    def _make(self, seed: int | None) -> Any:
        if not self._is_bot:
            return self._source(seed=seed) if self._takes_seed else self._source()
        try:
            return deepcopy(self._source)
        except (TypeError, RuntimeError):  # it holds a file, a lock or the like, so all games share it
            return self._source

    def __reduce__(self) -> tuple[Any, ...]:
        return load_bot, (self.name,)


def load_bot(spec: str) -> BotMaker:
    """Find `module:name`, installed or in the current folder: a bot, or a class or function that makes one."""
    module_name, _, name = str(spec).partition(":")
    if module_name.endswith(".py") or "/" in module_name or "\\" in module_name:
        raise BotError(
            f"bot {quoted(spec)} names a file; run this in the file's folder, and write "
            + quoted(f"{Path(module_name).stem}:{name or 'MyBot'}")
        )
    if not all(part.isidentifier() for part in (*module_name.split("."), *name.split("."))):
        raise BotError(f'bot {quoted(spec)} is not of the form module:name, such as "mybot:MyBot"')
    source = module = _imported(spec, module_name)
    for part in name.split("."):
        if not hasattr(source, part):
            bots = [known for known, value in vars(module).items() if _can_choose(value) or _is_bot_class(value)]
            hint = suggestion(part, bots) if bots else "it needs a class with a method choose(view)"
            home = printable(getattr(module, "__file__", None) or module_name)
            if (own := Path(f"{module_name}.py").resolve()).is_file() and own != Path(home).resolve():
                hint = f"that installed module hides your {own.name}, so rename your file"
            raise BotError(f"bot {quoted(spec)}: {home} has no {quoted(name)}; {hint}")
        source = getattr(source, part)
    if not _can_choose(source) and not callable(source):
        raise BotError(f"bot {quoted(spec)} is a {type(source).__name__}, which has no method choose(view)")
    return BotMaker(spec, source)


def ask(bot: "Bot", name: str, view: "View", seconds: float | None = SECONDS_TO_MOVE) -> "Move":
    """The bot's move, which is legal. Raises `BotError` if the bot fails, stalls or picks any other.

    With `seconds` None there is no limit, and the bot runs in the caller's thread.
    """
    legal = {str(move): move for move in view.legal_moves()}
    answer = _guarded(lambda view: str(bot.choose(view)), view, name, "while choosing a move", seconds)
    text = " ".join(answer.split())
    if text not in legal:
        raise BotError(
            f"bot {quoted(name)} chose {quoted(text)}, which is not legal; it could play: {', '.join(legal)}"
        )
    return legal[text]


def _can_choose(thing: object) -> bool:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


def _is_bot_class(thing: object) -> bool:
    return isinstance(thing, type) and hasattr(thing, "choose")


def _takes_seed(maker: Callable[..., object]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except (TypeError, ValueError):
        return False


def _imported(spec: str, module_name: str) -> Any:
    # Last on the path, so that a stray file in the folder cannot stand in for a library.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    invalidate_caches()
    try:
        return import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise BotError(
                f"bot {quoted(spec)}: there is no module {quoted(module_name)}; "
                f"put {module_name.replace('.', '/')}.py in the current folder, or install it"
            ) from error
        raise _failure(spec, "while loading", error) from error


def _failure(name: str, when: str, error: BaseException) -> BotError:
    """Commands show no traceback, so the message says where in the bot's own code it went wrong."""
    summary = traceback.TracebackException.from_exception(error, limit=0)
    summary.__notes__ = []
    reason = list(summary.format_exception_only())[-1].strip()
    locations = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        locations.append((error.filename, error.lineno))
    ours = (str(Path(__file__).parent.parent), str(Path(inspect.__file__).parent), "<")
    theirs = [(file, line) for file, line in locations if not file.startswith(ours) and "site-packages" not in file]
    where = f" at {Path(theirs[-1][0]).name}, line {theirs[-1][1]}" if theirs else ""
    return BotError(printable(f"bot {quoted(name)} failed {when}{where}: {reason[:LONGEST_REASON]}"))


class _Worker(threading.Thread):
    """Runs a bot's code while the caller watches the clock. As a daemon, it never keeps the process from exiting.

    It is used again, because what a bot opens when it is made, such as an SQLite file, may be tied to its thread.
    """

    def __init__(self) -> None:
        super().__init__(name="rainbowcards bot", daemon=True)
        self.calls: SimpleQueue[tuple[Callable[[Any], Any], Any] | None] = SimpleQueue()
        self.outcomes: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self.start()

    def run(self) -> None:
        while call := self.calls.get():
            try:
                self.outcomes.put((call[0](call[1]), None))
            except BaseException as error:
                self.outcomes.put((None, error))
            del call

    def outcome(self, seconds: float) -> tuple[Any, BaseException | None]:
        """Raises `Empty` when the time is up. A bot that builds on ours is not charged for their first compiling."""
        spare = SECONDS_TO_COMPILE
        while seconds > 0:
            with suppress(Empty):
                return self.outcomes.get(timeout=min(seconds, POLL_SECONDS))
            if spare > 0 and self._is_compiling():
                spare -= POLL_SECONDS
            else:
                seconds -= POLL_SECONDS
        return self.outcomes.get_nowait()

    def _is_compiling(self) -> bool:
        """Compiling our bots outlasts a move's limit. Numba's events would say so too, but only if imported first."""
        innermost = sys._current_frames().get(self.ident or 0)
        frames = traceback.walk_stack(innermost) if innermost else ()
        return any(frame.f_globals.get("__name__") == "numba.core.dispatcher" for frame, _ in frames)

    def abandon(self) -> None:
        """End the thread at its next line of Python, which the standard library has no other way to do.

        An endless loop would hold the interpreter's lock until the server stops, and each wake-up of the server
        would wait out Python's switch interval of 5 ms.
        """
        import ctypes

        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.ident or 0), ctypes.py_object(SystemExit))
        self.calls.put(None)


_idle: list[_Worker] = []


def _idle_worker() -> _Worker:
    with suppress(IndexError):
        while True:
            if (worker := _idle.pop()).is_alive():  # a forked process inherits the list without the threads
                return worker
    return _Worker()


def _guarded(function: Callable[[Any], Any], argument: Any, name: str, when: str, seconds: float | None) -> Any:
    if seconds is None:
        try:
            return function(argument)
        except (Exception, SystemExit) as failure:
            raise _failure(name, when, failure) from failure
    worker = _idle_worker()
    worker.calls.put((function, argument))
    try:
        result, error = worker.outcome(seconds)
    except Empty:
        worker.abandon()
        raise BotError(f"bot {quoted(name)} stalled {when}: the limit is {seconds:g} s") from None
    except BaseException:
        worker.abandon()
        raise
    _idle.append(worker)
    if error is not None:
        raise _failure(name, when, error) from error
    return result
