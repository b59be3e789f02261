"""What runs in a `ChildProcess`. Each job imports what it needs, so that the process starts quickly."""

import os
import subprocess
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_LINE = 2000


def make_pdf(game: str, **choices: Any) -> bytes:
    from rainbowcards.printing import print_and_play

    return print_and_play(game, **choices)


def with_machine_code(unsaved: dict[str, bytes], work: Callable[[], T]) -> T:
    """`unsaved` is what the server could not put in the cache, and would otherwise be compiled again here."""
    from rainbowcards.engine import compile_cache

    compile_cache.unsaved.update(unsaved)
    return work()


def next_line_of_cloudflared(command: tuple[str, ...]) -> str:
    """The first call starts the program. The line is empty once the program has ended."""
    output = _cloudflared(command).stdout
    assert output
    return output.readline(LONGEST_LINE).decode(errors="replace")


@cache
def _cloudflared(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    """The user's own variables are for other tunnels, and would misdirect this one."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    return subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=variables
    )
