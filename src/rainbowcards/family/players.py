"""Telling which of a device's players someone is, whether they come from a set-up, a table's lobby or a file."""

from collections.abc import Callable, Iterable, Sequence

from rainbowcards.family.family import Family
from rainbowcards.family.items import MAX_FAMILY_PLAYERS, Player, new_id

# What shows that two players are the same child, the surest first.
_MARKS: tuple[Callable[[Player], object], ...] = (
    lambda player: player.id,
    lambda player: (player.name.casefold(), player.avatar),
    lambda player: player.name.casefold() or (player.avatar,),
)


def recognise(people: Sequence[Player], players: Iterable[Player]) -> list[Player | None]:
    """For each of the people, the one of `players` who is the same child, or None. No two get the same one.

    A child with a name is known by it, whichever animal they have today, and a child with none by the animal.
    """
    unmatched = list(players)
    found: list[Player | None] = [None] * len(people)
    for mark in _MARKS:
        for number, person in enumerate(people):
            if not found[number] and (same := next((each for each in unmatched if mark(each) == mark(person)), None)):
                found[number] = same
                unmatched.remove(same)
    return found


async def remember(family: Family, people: Sequence[Player]) -> list[Player | None]:
    """Add those who are new, and change nobody. Returns each as the family has them, or None if it has no room.

    The caller holds the family's lock.
    """
    players = await family.players()
    found, new = recognise(people, players), dict[str, Player]()
    for number, person in enumerate(people):
        if not found[number] and len(players) + len(new) < MAX_FAMILY_PLAYERS:
            id_ = new_id()
            found[number] = new[f"player/{id_}"] = person.model_copy(update={"id": id_})
    if new:
        await family.keep(new)
    return found
