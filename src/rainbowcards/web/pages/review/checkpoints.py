"""The checkpoints of the games that were last reviewed."""

from collections import OrderedDict
from collections.abc import Hashable

from rainbowcards.engine.record import Record
from rainbowcards.games.checkpoints import Checkpoints
from rainbowcards.tables.coaching import identity_of
from rainbowcards.tables.workers import Worker

GAMES_KEPT = 32
MOVES_KEPT = 60_000  # in all those games together

_kept: OrderedDict[Hashable, Checkpoints] = OrderedDict()


async def checkpoints_up_to(record: Record, step: int, worker: Worker) -> Checkpoints:
    """Each new checkpoint is a job of its own, so that a long game keeps nobody else waiting."""
    key = identity_of(record)
    checkpoints = _kept[key] = _kept.pop(key) if key in _kept else Checkpoints(record)
    while len(_kept) > GAMES_KEPT or sum(len(kept.record.moves) for kept in _kept.values()) > MOVES_KEPT:
        _kept.popitem(last=False)
    while not checkpoints.reach(step):
        await worker(checkpoints.add_one)
    return checkpoints
