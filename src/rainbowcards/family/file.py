"""A family's players, decks, pictures and discoveries as one file. This is a stored format.

Format 2 adds optional fields to format 1, the discoveries, and pictures with no winners. The checksum is of the values,
so it outlasts an editor that indents or re-encodes the file.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from rainbowcards.family.items import Found, Item, NamedDeck, Picture, Player
from rainbowcards.family.limits import MAX_FILE_BYTES, MEGABYTE, check_count
from rainbowcards.family.merging import Contents
from rainbowcards.tables.refusals import RefusedError

ItemT = TypeVar("ItemT", bound=Item)

KIND = "rainbowcards family"
FORMAT = 2
PARTS = {"players": "player", "decks": "deck", "pictures": "picture", "discoveries": "discovery"}

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def as_file(contents: Contents) -> bytes:
    """Write a family's file. Run it in a worker. A damaged picture is left out, so that the file can be opened."""
    texts: list[bytes] = []

    def sound_pictures() -> Iterator[object]:
        for text in contents.pictures.values():
            with suppress(ValueError):
                Picture.model_validate(values := from_json(encoded := text.encode()))
                texts.extend((b",", encoded))
                yield values

    lists = {
        "players": [player.model_dump() for player in sorted(contents.players, key=lambda player: player.id)],
        "decks": [deck.model_dump() for deck in sorted(contents.decks, key=lambda deck: deck.id)],
        "discoveries": [found.model_dump(include={"game", "name"}) for found in contents.discoveries],
    }
    digest = checksum({**lists, "pictures": sound_pictures()})
    head = to_json({"kind": KIND, "format": FORMAT, "checksum": digest, **lists})
    return b"".join([head.removesuffix(b"}"), b',"pictures":[', *texts[1:], b"]}"])


def check_beginning(content: bytes) -> None:
    """Refuse at a glance what cannot be a family's file, such as a photograph."""
    if not content[:64].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        raise damaged("it is not a family's file")
    if len(content) > MAX_FILE_BYTES:
        raise RefusedError("too-large", f"the file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB")


def read_file(content: bytes) -> Contents:
    """Parse a family's file, and check all but its games' moves. Run it in a worker."""
    whole = _parsed(content)
    if not isinstance(whole, dict) or whole.pop("kind", None) != KIND:
        raise damaged("it is not a family's file")
    version, stated = whole.pop("format", None), whole.pop("checksum", None)
    if type(version) is not int or version < 1:
        raise damaged("it has no format")
    if version > FORMAT:
        raise RefusedError("newer-file", "the file is from a newer rainbowcards; update this one to open it")
    parts = {"discoveries": [], **whole}
    if parts.keys() != PARTS.keys() or not all(isinstance(part, list) for part in parts.values()):
        raise damaged(f"it must have the lists {', '.join(PARTS)}, and no more")
    for part, kind in PARTS.items():
        check_count(kind, len(parts[part]))
    if stated != checksum(whole):
        raise damaged("it has changed since it was saved")

    players, decks = list(_items(whole, "players", Player)), list(_items(whole, "decks", NamedDeck))
    ids = [id_ for player in players for id_ in player.ids]
    if len(set(ids)) < len(ids):
        raise damaged("two of its players have the same id")
    # A picture is stored as the file has it, so it takes the same room here as on the device that saved it.
    keys = (picture.key for picture in _items(parts, "pictures", Picture))
    pictures = {key: to_json(values).decode() for key, values in zip(keys, parts["pictures"], strict=True)}
    return Contents(players, decks, pictures, list(_items(parts, "discoveries", Found)))


def checksum(parts: Mapping[str, Iterable[object]]) -> str:
    """The SHA-256 of the parts as compact ASCII JSON with sorted keys. An item at a time takes far less memory."""
    digest = sha256()
    for number, part in enumerate(sorted(parts)):
        digest.update(f'{"," if number else "{"}"{part}":['.encode())
        for index, item in enumerate(parts[part]):
            digest.update(f"{',' if index else ''}{_canonical(item)}".encode())
        digest.update(b"]")
    digest.update(b"}")
    return digest.hexdigest()


def damaged(cause: str) -> RefusedError:
    return RefusedError("bad-file", f"the file cannot be used, and nothing was changed: {cause}")


def _parsed(content: bytes) -> Any:
    """Pydantic's parser refuses half a surrogate pair, and keeps one copy of a text that recurs, such as a move."""
    try:
        encoding = json.detect_encoding(content)
        return from_json(content if encoding == "utf-8" else content.decode(encoding), allow_inf_nan=False)
    except ValueError:
        raise damaged("it is not whole, or not JSON") from None


def _items(parts: Mapping[str, Sequence[object]], part: str, kind: type[ItemT]) -> Iterator[ItemT]:
    for number, values in enumerate(parts[part], start=1):
        try:
            yield kind.model_validate(values)
        except ValueError:
            raise damaged(f"see number {number} of its {part}") from None
