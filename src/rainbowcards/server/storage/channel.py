"""How processes that share a PostgreSQL tell each other what is new, with LISTEN and NOTIFY.

A message is a topic and some words. Messages are lost while nobody listens, so they only ever say where to look.
"""

import threading
from collections.abc import Callable, Sequence

import sqlalchemy as sa

NAME = "rainbowcards"
CHANGED = "changed"  # CODE:version, where version 0 is a deletion
PRESENT = "present"  # CODE:device
LISTENING = "listening"  # never sent: the listener reports it on connecting, as it may have missed messages

WORDS_IN_A_MESSAGE = 400  # a message must be under 8,000 bytes
POLL_SECONDS = 0.25


def notify(connection: sa.Connection, topic: str, words: Sequence[str]) -> None:
    """The message goes out when the transaction commits."""
    for start in range(0, len(words), WORDS_IN_A_MESSAGE):
        message = " ".join([topic, *words[start : start + WORDS_IN_A_MESSAGE]])
        connection.execute(sa.select(sa.func.pg_notify(NAME, message)))


class Listener(threading.Thread):
    """Calls `hear(topic, words)` from its own thread, and reconnects for as long as it runs."""

    def __init__(self, engine: sa.Engine, hear: Callable[[str, Sequence[str]], object]) -> None:
        super().__init__(name="database listener", daemon=True)
        self._engine = engine
        self._hear = hear
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join()

    def run(self) -> None:
        import psycopg

        arguments, settings = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                    connection.execute(f"LISTEN {NAME}")
                    self._hear(LISTENING, ())
                    while not self._stopping.is_set():
                        for message in connection.notifies(timeout=POLL_SECONDS):
                            topic, *words = message.payload.split(" ")
                            self._hear(topic, words)
            except psycopg.Error:
                self._stopping.wait(POLL_SECONDS)
