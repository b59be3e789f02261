"""Running the command line: in this process, which is quick, or as a real one in a pseudo-terminal."""

import io
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import repeat
from unittest.mock import patch

import pytest

from rainbowcards.cli import main

COMMAND = [sys.executable, "-m", "rainbowcards"]
SETTINGS = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "LANGUAGE", "LC_ALL", "LC_MESSAGES")
SECONDS_TO_ANSWER = 300  # it may have to compile


def environment(**changes):
    kept = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return kept | {"LANG": "C.UTF-8", "PYTHONIOENCODING": "utf-8", "TERM": "xterm-256color"} | changes


@dataclass
class Result:
    status: int
    out: str
    err: str

    def refusal(self):
        """The one message of a run that was refused."""
        assert (self.status != 0, self.out, self.err.count("\n")) == (True, "", 1), self
        assert self.err.startswith("rainbowcards: ")
        return self.err


class Keyboard(io.StringIO):
    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, None)
        return "" if line is None else f"{line}\n"


def run(folder, *arguments, typing=(), encoding="utf-8", **settings):
    """`typing` is the lines of input, and may be endless."""
    out, err = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n"), io.StringIO()
    with (
        chdir(folder),
        patch.dict(os.environ, environment(**settings), clear=True),
        patch.multiple(sys, argv=["rainbowcards", *map(str, arguments)], stdin=Keyboard(typing), path=sys.path.copy()),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    out.flush()
    return Result(stop.value.code or 0, out.buffer.getvalue().decode(encoding), err.getvalue())


def first_moves(count=None):
    return repeat("1") if count is None else repeat("1", count)


def launch(folder, arguments, settings, **streams):
    """The command as a real process, which Ctrl-C can stop."""
    return subprocess.Popen(
        [*COMMAND, *arguments],
        cwd=folder,
        env=environment(**settings),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background job ignores it
        **streams,
    )


class Terminal:
    """The command in a pseudo-terminal of its own."""

    def __init__(self, folder, *arguments, **settings):
        pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
        self.keys, screen = pty.openpty()
        self.process = launch(folder, arguments, settings, stdin=screen, stdout=screen, stderr=screen)
        os.close(screen)
        self.everything = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)

    def read(self):
        """What is written up to the next prompt, or the end."""
        written = b""
        while not re.search(rb"(> |cards\. )$", written):
            assert select.select([self.keys], [], [], SECONDS_TO_ANSWER)[0], written
            try:
                more = os.read(self.keys, 65536)
            except OSError:
                more = b""
            if not more:
                self.process.wait()
                break
            written += more
        self.everything += written.decode()
        return written.decode()

    def type(self, line):
        os.write(self.keys, f"{line}\n".encode())
        return self.read()

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        return self.read()
