"""Keeping an unfinished game, however play stops."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from rainbowcards.cli._terminal.match import Match
from rainbowcards.cli._terminal.prompt import Quit
from rainbowcards.engine.errors import RecordError, printable
from rainbowcards.locale import translator

# A closed window, and a polite kill.
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


@contextmanager
def saved_afterwards(sitting: Match, path: Path | None, language: str) -> Iterator[None]:
    """Save to `path` in any case. Without one, save only what is unfinished, under a name that is free."""
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in STOP_SIGNALS}
    handlers[signal.SIGINT] = signal.getsignal(signal.SIGINT)
    try:
        with suppress(Quit):
            yield
    finally:
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        try:
            if path is not None or not sitting.is_over:
                _announce(sitting, _save(sitting, path), language)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _save(sitting: Match, path: Path | None) -> Path:
    record = sitting.record()
    path = path or _free_name(Path(), record.game)
    try:
        record.save(path)
    except RecordError as error:
        print(f"rainbowcards: {error}", file=sys.stderr)
        path = _free_name(user_data_path("rainbowcards", appauthor=False, ensure_exists=True), record.game)
        record.save(path)
    return path


def _free_name(folder: Path, game: str) -> Path:
    return next(path for number in count(1) if not os.path.lexists(path := folder / f"{game}-{number}.json"))


def _announce(sitting: Match, path: Path, language: str) -> None:
    _ = translator(language).gettext
    bots = sitting.company.bots
    if sitting.is_over:
        message = _("The game is saved. To look back at it:")
        command = ["rainbowcards", "replay", str(path)]
    else:
        message = _("The game is saved. To play on:")
        command = ["rainbowcards", "play", sitting.game.name, "--resume", str(path)]
        command += ["--bots", ",".join(bots)] if any(":" in bot for bot in bots) else []
    text = f"\n{message}\n  {printable(subprocess.list2cmdline(command) if os.name == 'nt' else shlex.join(command))}"
    try:
        print(text, flush=True)
    except OSError:
        print(text, file=sys.stderr)
        raise
