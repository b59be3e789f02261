"""The `rainbowcards` command with the same luck at every table, so that no test passes or fails by its deal."""

from rainbowcards.bots.built_in import make_bot
from rainbowcards.tables import opponents
from rainbowcards.tables.table import Table

SEED = 1


class SeededBot:
    def __init__(self, level):
        self.level = level

    def choose(self, view):
        return make_bot(self.level, SEED + view.event_count).choose(view)


def seed_every_table():
    make_table = Table.__init__
    Table.__init__ = lambda table, code, created, seed=None: make_table(table, code, created, SEED)
    opponents.make_bot = SeededBot


if __name__ == "__main__":
    import socket

    from rainbowcards.cli import main  # which the offline app lacks, as it does the server
    from rainbowcards.server.network import tunnel
    from tests import cloudflared

    seed_every_table()
    socket.getaddrinfo = cloudflared.resolver()
    tunnel.NAMING_SECONDS /= cloudflared.SPEED
    main()
