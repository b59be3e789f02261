"""Adding another device's players, decks and album to a family. Nothing of its own changes, and no clock counts."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import count

from rainbowcards.family.discoveries import add_discoveries
from rainbowcards.family.family import Change, Family
from rainbowcards.family.items import MAX_ALIASES, MAX_BEATEN, Found, NamedDeck, Player, new_id, picture_id
from rainbowcards.family.players import recognise
from rainbowcards.tables.seat_requests import MAX_NAME

_NUMBER = re.compile(r" ?\(\d+\)$")  # that tells a second version of a deck from the first
_ROOM_FOR_NUMBER = len(" (20)")


@dataclass(frozen=True)
class Contents:
    """What a family has, or its file. Pictures stay text, by their keys, as there can be thousands."""

    players: Sequence[Player]
    decks: Sequence[NamedDeck]
    pictures: Mapping[str, str]
    discoveries: Sequence[Found]


@dataclass(frozen=True)
class Added:
    players: Sequence[Player]
    completed: Sequence[Player]  # those who were here already, and gained a setting or a cup
    decks: Sequence[NamedDeck]
    pictures: int
    discoveries: int

    @property
    def counts(self) -> dict[str, int]:
        return {"players": len(self.players), "decks": len(self.decks), "pictures": self.pictures}


async def contents_of(family: Family) -> Contents:
    pictures = await family.store.read(family.owner, "picture/")
    return Contents(await family.players(), await family.decks(), pictures, await family.discoveries())


async def copy_family(source: Family, target: Family) -> Added:
    """Unlike a file, this brings the last set-ups too, unless the target has its own."""
    contents, setups = await contents_of(source), await source.store.read(source.owner, "setup/")

    async def add(change: Change) -> Added:
        if not await target.names("setup/"):
            change.put |= setups
        return await merge(target, change, contents)

    return await target.change(add)


async def take_in(family: Family, contents: Contents) -> Added:
    """Add all that is new; or nothing, if there is no room for it all."""
    return await family.change(lambda change: merge(family, change, contents))


async def merge(family: Family, change: Change, contents: Contents) -> Added:
    """Put all that is new into a change."""
    ours = {player.id: player for player in await family.players()}
    players = _merged_players(ours, contents.players)
    decks = _new_decks(await family.decks(), contents.decks)
    pictures = _new_pictures(await family.store.keys(family.owner, "picture/"), contents.pictures.keys())

    change.put |= {f"player/{id_}": player for id_, player in players.items() if player != ours.get(id_)}
    change.put |= {f"deck/{deck.id}": deck for deck in decks}
    change.put |= {key: contents.pictures[key] for key in pictures}
    discoveries = await add_discoveries(family, change, contents.discoveries)
    new = [player for id_, player in players.items() if id_ not in ours]
    completed = [players[id_] for id_, player in ours.items() if _shown(players[id_]) != _shown(player)]
    return Added(new, completed, decks, len(pictures), discoveries)


def _merged_players(ours: Mapping[str, Player], theirs: Sequence[Player]) -> dict[str, Player]:
    players = dict(ours)
    matches = list(zip(theirs, recognise(theirs, ours.values()), strict=True))
    players |= {other.id: other for other, same in matches if same is None}
    for other, same in matches:
        if same:
            players[same.id] = _completed(players[same.id], other, [*players.values()])
    return players


def _completed(own: Player, other: Player, everyone: Sequence[Player]) -> Player:
    """One child's two versions as one. A chosen value beats a default, and ours beats theirs."""
    taken = {setting for setting in own.settings if other.is_chosen(setting) and not own.is_chosen(setting)}
    if other.name and any(each.name.casefold() == other.name.casefold() for each in everyone):
        taken.discard("name")  # two players of one name could not be told apart
    ids = {id_ for each in everyone for id_ in each.ids}
    beaten = {
        game: list(dict.fromkeys([*own.beaten.get(game, ()), *other.beaten.get(game, ())]))[:MAX_BEATEN]
        for game in own.beaten | other.beaten
    }
    return own.model_copy(
        update={
            **{setting: value for setting, value in other if setting in taken},
            "goals": own.goals | {game: goal for game, goal in other.goals.items() if f"goal {game}" in taken},
            "chosen": sorted(taken.intersection(other.chosen).union(own.chosen)),
            "aliases": [*own.aliases, *(id_ for id_ in other.ids if id_ not in ids)][:MAX_ALIASES],
            "beaten": beaten,
            "streaks": other.streaks | own.streaks,
        }
    )


def _shown(player: Player) -> object:
    return player.settings, {game: levels for game, levels in player.beaten.items() if levels}


def _new_pictures(ours: Sequence[str], theirs: Set[str]) -> list[str]:
    """By their keys. In format 1 equal games have one id, and one game can have two dates, so ids are counted."""
    unmatched, new = Counter(picture_id(key) for key in ours if key not in theirs), []
    for key in sorted(theirs - set(ours)):
        unmatched[picture_id(key)] -= 1
        if unmatched[picture_id(key)] < 0:
            new.append(key)
    return new


def _new_decks(ours: Sequence[NamedDeck], theirs: Sequence[NamedDeck]) -> list[NamedDeck]:
    """Two versions of a deck are two decks. The newcomer gets an id of its own, and a number if its name is taken."""
    new: list[NamedDeck] = []
    for deck in theirs:
        if any(_is_same_deck(own, deck) for own in ours):
            continue
        name, others = deck.name, [*ours, *new]
        if any((own.game, own.name) == (deck.game, name) for own in ours):
            names = (f"{_plain_name(deck)} ({number})".strip() for number in count(2))
            name = next(name for name in names if all(other.name != name for other in (*others, *theirs)))
        id_ = new_id() if any(other.id == deck.id for other in others) else deck.id
        new.append(deck.model_copy(update={"id": id_, "name": name}))
    return new


def _is_same_deck(one: NamedDeck, other: NamedDeck) -> bool:
    is_alike = (one.game, one.cards, one.options) == (other.game, other.cards, other.options)
    return is_alike and _plain_name(one) == _plain_name(other)


def _plain_name(deck: NamedDeck) -> str:
    return _NUMBER.sub("", deck.name)[: MAX_NAME - _ROOM_FOR_NUMBER].strip()
