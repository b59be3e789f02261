"""A search with a seed waits for the compiler the first time, which must not look like a hang."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from rainbowcards.locale import translator

PATIENCE_SECONDS = 2.5


@contextmanager
def explained_wait(language: str, after: float = 0) -> Iterator[None]:
    """In a terminal, say so if this takes much longer than `after` seconds."""
    _ = translator(language).gettext
    excuse = _("One moment. The first time takes longer…")
    timer = Timer(after + PATIENCE_SECONDS, lambda: print(excuse, file=sys.stderr))
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
