"""The discoveries that a device has. Each is an item of its own, which nothing deletes, so it outlasts its picture."""

from collections.abc import Iterable

from rainbowcards.family.family import Change, Family
from rainbowcards.family.items import Found
from rainbowcards.games import catalog


async def discover(family: Family, change: Change, game: str) -> str | None:
    """The name of what a finished game brings: one that the device lacks, or else the one that it saw longest ago."""
    collection = catalog.parts(game).art().collection
    if collection is None:
        return None
    visits = {name: found.visit for name, found in (await family.items(f"discovery/{game}/", Found)).items()}
    name = min(collection.by_name, key=lambda name: visits.get(name, -1))
    found = Found(game=game, name=name, visit=max(visits.values(), default=0) + 1)
    change.put[found.key] = found
    return name


async def add_discoveries(family: Family, change: Change, theirs: Iterable[Found]) -> int:
    """Put those of another device's that this one lacks into a change, and count them."""
    ours = {found.key for found in await family.discoveries()}
    new = {found.key: found.model_copy(update={"visit": 0}) for found in theirs if found.key not in ours}
    change.put |= new
    return len(new)
