"""Telling which of a device's players someone is, and the two ways in which players come and change."""

from collections.abc import Callable, Iterable, Sequence
from typing import Unpack

from rainbowcards.family.family import Change, Family, now
from rainbowcards.family.items import Edits, Player, new_id
from rainbowcards.family.limits import MAX_FAMILY_PLAYERS
from rainbowcards.tables.refusals import RefusedError

# What shows that two players with different ids are the same child, the surest first.
_MARKS: tuple[Callable[[Player], object], ...] = (
    lambda player: (player.name.casefold(), player.avatar),
    lambda player: player.name.casefold() or (player.avatar,),
)


def new_player(name: str, avatar: str) -> Player:
    return Player(id=new_id(), name=name, avatar=avatar, games_decide_speech=True, changed=now())


def recognise(people: Sequence[Player], players: Iterable[Player]) -> list[Player | None]:
    """For each of the people, the one of `players` who is the same child, or None.

    A child is known by any id that they have had. Failing that, a child with a name is known by it, whichever animal
    they have today, and a child with none by the animal; and that makes no two of the people the same.
    """
    players = list(players)
    by_id = {id_: player for player in players for id_ in player.ids}
    found = [next((by_id[id_] for id_ in person.ids if id_ in by_id), None) for person in people]
    unmatched = [player for player in players if player not in found]
    for mark in _MARKS:
        for number, person in enumerate(people):
            if not found[number] and (same := next((each for each in unmatched if mark(each) == mark(person)), None)):
                found[number] = same
                unmatched.remove(same)
    return found


async def remember(family: Family, people: Sequence[Player]) -> list[Player | None]:
    """Add those who are new, and change nobody.

    Returns each as the family has them; or None if it has no room, or could not tell them from another of the people.
    """

    async def add(change: Change) -> list[Player | None]:
        players = await family.players()
        found = recognise(people, players)
        for number, person in enumerate(people):
            is_namesake = any(recognise([person], filter(None, found)))
            if not found[number] and not is_namesake and len(players) + len(change.put) < MAX_FAMILY_PLAYERS:
                id_ = new_id()
                found[number] = change.put[f"player/{id_}"] = person.model_copy(update={"id": id_})
        return found

    return await family.change(add)


async def edit_player(family: Family, id_: str, **edits: Unpack[Edits]) -> Player:
    """A grown-up's edit, which is the only way in which a remembered player's settings are overwritten."""

    async def edit(change: Change) -> Player:
        player = next((each for each in await family.players() if id_ in each.ids), None)
        if player is None:
            raise RefusedError("no-player", "this device has no such player")
        edited = player.with_choices(**edits).model_copy(update={"changed": now()})
        others = [each for each in await family.players() if each.id != player.id]
        was_alike, is_alike = (recognise([each], others)[0] for each in (player, edited))
        if is_alike and is_alike != was_alike:
            raise RefusedError("same-player", "another player has that name, or has that animal and no name")
        change.put[f"player/{player.id}"] = edited
        return edited

    return await family.change(edit)
