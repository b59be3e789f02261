"""The store that the terminal plays on."""

import asyncio

import pytest

from rainbowcards.tables.memory_store import MemoryStore
from rainbowcards.tables.table_store import Append, ConflictError, Log


def append(store, code, version, *entries):
    asyncio.run(store.append(Append(code, version, entries, unfinished=True, servers_move=False)))


def test_a_log_grows_only_at_its_end():
    store = MemoryStore()
    append(store, "A", 2, ("one", None), ("two", None))
    for code, version in (("A", 1), ("A", 2), ("A", 4), ("B", 2)):
        with pytest.raises(ConflictError):
            append(store, code, version, ("late", None))
    append(store, "A", 3, ("three", None))
    assert asyncio.run(store.read("A", after=1)) == Log(3, [(2, "two"), (3, "three")])
    asyncio.run(store.delete("A"))
    assert (asyncio.run(store.read("A")), asyncio.run(store.read("B"))) == (None, None)
