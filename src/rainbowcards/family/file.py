"""A family's players, decks and pictures as one file, and taking in such a file without doubling anything."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from rainbowcards.family.family import Family
from rainbowcards.family.items import Item, NamedDeck, Picture, Player
from rainbowcards.family.players import recognise
from rainbowcards.tables.refusals import RefusedError

KIND = "rainbowcards family"
FORMAT = 1
MAX_FILE_BYTES = 32 * 1024 * 1024
PARTS = {"players": "player/", "decks": "deck/", "pictures": "picture/"}


class _Parts(Item):
    players: list[Player]
    decks: list[NamedDeck]
    pictures: list[Picture]


@dataclass(frozen=True)
class Contents:
    """What a file holds, once it is checked. Pictures stay text, by their keys, as there can be thousands."""

    players: list[Player]
    decks: list[NamedDeck]
    pictures: dict[str, str]


async def stored_texts(family: Family) -> dict[str, list[str]]:
    return {part: list((await family.store.read(family.owner, prefix)).values()) for part, prefix in PARTS.items()}


def as_file(texts: dict[str, list[str]]) -> bytes:
    """Write a family's file. Run it in a worker. A damaged item is left out, so that the file can be opened."""
    parts = {
        part: [item.model_dump(mode="json") for text in texts[part] if (item := _parsed(kind, text))]
        for part, kind in (("players", Player), ("decks", NamedDeck), ("pictures", Picture))
    }
    whole = {"kind": KIND, "format": FORMAT, "checksum": _checksum(parts), **parts}
    return json.dumps(whole, separators=(",", ":")).encode()


def check_beginning(content: bytes) -> None:
    """Refuse at a glance what cannot be a family's file, such as a photograph."""
    if not content[:64].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        raise _damaged("it is not a family's file")
    if len(content) > MAX_FILE_BYTES:
        raise RefusedError("too-large", f"the file is larger than the limit of {MAX_FILE_BYTES // 1024**2} MB")


def read_file(content: bytes) -> Contents:
    """Parse and check a family's file. Run it in a worker.

    The checksum is of the values, so it outlasts an editor that indents or re-encodes the file.
    """
    try:
        whole = json.loads(content)
    except (ValueError, RecursionError):
        raise _damaged("it is not whole, or not JSON") from None
    if not isinstance(whole, dict) or whole.pop("kind", None) != KIND:
        raise _damaged("it is not a family's file")
    if (version := whole.pop("format", None)) != FORMAT:
        if type(version) is int and version > FORMAT:
            raise RefusedError("newer-file", "the file is from a newer rainbowcards; update this one to open it")
        raise _damaged("it has no format")
    if whole.pop("checksum", None) != _checksum(whole):
        raise _damaged("it has changed since it was saved")
    try:
        parts = _Parts.model_validate(whole)
    except ValidationError as error:
        raise _damaged(f"see {'.'.join(map(str, error.errors()[0]['loc'][:2]))}") from None
    return Contents(parts.players, parts.decks, {picture.key: picture.model_dump_json() for picture in parts.pictures})


async def take_in(family: Family, contents: Contents) -> dict[str, int]:
    """Add all that is new, or nothing. Returns how many players, decks and pictures were added."""
    async with family.lock:
        players, decks = await family.items("player/", Player), await family.items("deck/", NamedDeck)
        known = {name.partition("-")[2] for name in await family.picture_names()}
        by_id = {key.partition("-")[2]: key for key in contents.pictures}
        items: dict[str, Item | str] = {key: contents.pictures[key] for id_, key in by_id.items() if id_ not in known}
        counts = {"players": -len(players), "decks": -len(decks), "pictures": len(items)}
        for player, same in zip(contents.players, recognise(contents.players, players.values()), strict=True):
            merged = _merged(same, player) if same else player
            items[f"player/{merged.id}"] = players[merged.id] = merged
        for deck in contents.decks:
            is_alike = any(
                (each.name, each.cards, each.options) == (deck.name, deck.cards, deck.options)
                for each in decks.values()
            )
            if not is_alike and (deck.id not in decks or decks[deck.id].changed < deck.changed):
                items[f"deck/{deck.id}"] = decks[deck.id] = deck
        await family.keep(items)
    return counts | {"players": counts["players"] + len(players), "decks": counts["decks"] + len(decks)}


def _merged(own: Player, other: Player) -> Player:
    """One child's two versions as one: the one changed later, with every robot that either has beaten."""
    beaten = {
        game: list(dict.fromkeys([*own.beaten.get(game, ()), *other.beaten.get(game, ())]))[:20]
        for game in own.beaten | other.beaten
    }
    return (other if other.changed > own.changed else own).model_copy(update={"id": own.id, "beaten": beaten})


def _parsed(kind: type[Item], text: str) -> Item | None:
    try:
        return kind.model_validate_json(text)
    except ValueError:
        return None


def _checksum(parts: dict[str, Any]) -> str:
    return sha256(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _damaged(cause: str) -> RefusedError:
    return RefusedError("bad-file", f"the file cannot be used, and nothing was changed: {cause}")
