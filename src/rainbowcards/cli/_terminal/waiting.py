"""The rules and the bots are compiled when first used, which must not look like a hang."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from rainbowcards.locale import translator

PATIENCE_SECONDS = 2.5


@contextmanager
def explained_wait(language: str) -> Iterator[None]:
    """In a terminal, say so if this takes long."""
    _ = translator(language).gettext
    excuse = _("One moment. The first time takes longer…")
    timer = Timer(PATIENCE_SECONDS, lambda: print(excuse, file=sys.stderr))
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
