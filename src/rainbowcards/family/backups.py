"""Opening a family's file on a device. The quick checks come first, and nothing is stored until all have passed."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from pydantic_core import from_json, to_json

from rainbowcards.engine.errors import GameError
from rainbowcards.engine.finished_records import final_winners
from rainbowcards.engine.setup import Setup
from rainbowcards.family.family import Family
from rainbowcards.family.file import as_file, check_beginning, damaged, read_file
from rainbowcards.family.merging import Added, contents_of, merge, take_in
from rainbowcards.games import catalog
from rainbowcards.tables.workers import Worker, Workers

SHORT_JOB_BYTES = 256 * 1024
PART_BYTES = 16 * 1024


async def save_file(family: Family, workers: Workers) -> bytes:
    """The family's file. Making it only reads the store, so it works on a full disk."""
    contents = await contents_of(family)
    return await _worker_for(sum(map(len, contents.pictures.values())), workers)(partial(as_file, contents))


async def open_file(family: Family, content: bytes, workers: Workers, replay_seconds: float = math.inf) -> Added:
    """The games that are not replayed within `replay_seconds` are taken on the word of the file's checksum."""
    check_beginning(content)
    contents = await _worker_for(len(content), workers)(partial(read_file, content))
    trial = await family.begin()
    await merge(family, trial, contents)
    await family.checked(trial)
    # The games are replayed in this process, which has the compiled rules, and in parts, so that others get a turn.
    deadline = time.monotonic() + replay_seconds
    for part in _in_parts(contents.pictures.values()):
        if time.monotonic() >= deadline:
            break
        await workers.short_jobs(partial(_replay, part))
    return await take_in(family, contents)


def _worker_for(size: int, workers: Workers) -> Worker:
    """A small file takes less time than a server takes to start the process for large ones."""
    return workers.short_jobs if size <= SHORT_JOB_BYTES else workers.files


def _in_parts(pictures: Iterable[str]) -> Iterator[list[str]]:
    part, size = [], 0
    for text in pictures:
        part.append(text)
        size += len(text)
        if size >= PART_BYTES:
            yield part
            part, size = [], 0
    if part:
        yield part


def _replay(pictures: Sequence[str]) -> None:
    for picture in map(from_json, pictures):
        record = picture["record"]
        try:
            setup = _setup(to_json([record["game"], record["options"], record.get("deck")]))
        except GameError as error:
            raise damaged(f"one of its pictures is of a game that cannot be dealt: {error}") from None
        if final_winners(setup, record["moves"], record["chance"]) != picture["winners"]:
            raise damaged("one of its pictures is not of a whole game that ended as it says")


@lru_cache(maxsize=256)
def _setup(arguments: bytes) -> Setup:
    return catalog.setup(*from_json(arguments))
