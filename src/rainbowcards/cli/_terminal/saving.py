"""Keeping an unfinished game, however play stops."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from rainbowcards.engine.errors import RecordError, printable
from rainbowcards.engine.record import Record
from rainbowcards.locale import translator

# The signals of a closed window, and of a request to terminate.
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class SavedGame:
    """The file of a game. With no `path` from the user it has a name that is free, and lasts only while unfinished."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._own_files: dict[Path, Path] = {}  # by folder

    def update(self, record: Record) -> None:
        """Save during play. A failure does not stop the game: `close` tries again, and reports it."""
        with suppress(RecordError, OSError):
            self._save(record, on_failure=lambda error: None)

    def close(self, record: Record, *, is_finished: bool) -> Path | None:
        """Returns where the game is kept, if it is."""
        if is_finished and self._path is None:
            self._remove_own_files(keep=None)
            return None
        return self._save(record, on_failure=lambda error: print(f"rainbowcards: {error}", file=sys.stderr))

    def _save(self, record: Record, on_failure: Callable[[RecordError], None]) -> Path:
        try:
            if self._path is None:
                return self._save_in(Path(), record)
            record.save(self._path)
        except RecordError as error:
            on_failure(error)
            return self._save_in(user_data_path("rainbowcards", appauthor=False, ensure_exists=True), record)
        self._remove_own_files(keep=None)
        return self._path

    def _save_in(self, folder: Path, record: Record) -> Path:
        path = self._own_files.get(folder) or _free_name(folder, record.game)
        record.save(path)
        self._own_files[folder] = path
        self._remove_own_files(keep=folder)
        return path

    def _remove_own_files(self, keep: Path | None) -> None:
        for folder in self._own_files.keys() - {keep}:
            with suppress(OSError):
                self._own_files[folder].unlink()
                del self._own_files[folder]


@contextmanager
def always_followed_by(save: Callable[[], None]) -> Iterator[None]:
    """Signals that would end the process interrupt the block instead, and none interrupts `save`."""
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in STOP_SIGNALS}
    handlers[signal.SIGINT] = signal.getsignal(signal.SIGINT)
    try:
        yield
    finally:
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        try:
            save()
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _free_name(folder: Path, game: str) -> Path:
    return next(path for number in count(1) if not os.path.lexists(path := folder / f"{game}-{number}.json"))


def announce(path: Path, game: str, bots: Sequence[str], language: str, *, is_finished: bool) -> None:
    _ = translator(language).gettext
    if is_finished:
        message = _("The game is saved. To look back at it:")
        command = ["rainbowcards", "replay", str(path)]
    else:
        message = _("The game is saved. To play on:")
        command = ["rainbowcards", "play", game, "--resume", str(path)]
        command += ["--bots", ",".join(bots)] if any(":" in bot for bot in bots) else []
    text = f"\n{message}\n  {printable(subprocess.list2cmdline(command) if os.name == 'nt' else shlex.join(command))}"
    try:
        print(text, flush=True)
    except OSError:
        print(text, file=sys.stderr)
        raise
