"""Positions of the games that are being reviewed, kept so that no step has to replay a game from its deal."""

from collections import OrderedDict
from collections.abc import Hashable

from rainbowcards.engine.game import Game
from rainbowcards.engine.record import Record
from rainbowcards.games import catalog
from rainbowcards.tables.coaching import identity_of
from rainbowcards.tables.workers import Worker

MOST_CHECKPOINTS = 32  # for one game: each holds all the events before it, about 1 MB in the longest game
SHORTEST_GAP = 20  # moves
GAMES_KEPT = 32
MOVES_KEPT = 60_000  # in all those games together


class Checkpoints:
    """One game after every so many moves. They are made when first needed, one for each job of a worker."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._gap = max(SHORTEST_GAP, len(record.moves) // MOST_CHECKPOINTS)
        self._games = {0: catalog.new_game(record.game, chance=record.chance, deck=record.deck, **record.options)}

    async def before(self, step: int, worker: Worker) -> Game:
        """The last checkpoint with at most `step` moves. It is shared, so play on in a copy."""
        wanted = min(step, len(self.record.moves)) // self._gap
        while wanted not in self._games:
            await worker(self._add_one)
        return self._games[wanted]

    def _add_one(self) -> None:
        count = len(self._games)
        game = self._games[count - 1].copy()
        for move in self.record.moves[len(game.steps) : count * self._gap]:
            game.play(move)
        for viewer in (None, *range(game.players)):
            game.view(viewer)  # a view works out the events since the last one, and a copy inherits them
        self._games[count] = game


_kept: OrderedDict[Hashable, Checkpoints] = OrderedDict()


def checkpoints_of(record: Record) -> Checkpoints:
    key = identity_of(record)
    checkpoints = _kept[key] = _kept.pop(key) if key in _kept else Checkpoints(record)
    while len(_kept) > GAMES_KEPT or sum(len(kept.record.moves) for kept in _kept.values()) > MOVES_KEPT:
        _kept.popitem(last=False)
    return checkpoints
