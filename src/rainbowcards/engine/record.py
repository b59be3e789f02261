"""A game as it is saved: its options, moves and chance outcomes."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rainbowcards.engine.errors import RecordError, printable, quoted, suggestion
from rainbowcards.engine.limits import MAX_RECORD_BYTES, MAX_RECORD_MOVES

FORMAT = 1
REQUIRED = ("format", "game", "options", "chance", "moves")
FIELDS = (*REQUIRED, "deck", "table")


@dataclass(frozen=True)
class Record:
    """All that is needed to play a game again. `replay` checks it against the rules."""

    game: str
    options: Mapping[str, Any]
    chance: tuple[str, ...]
    moves: tuple[str, ...]
    deck: Mapping[str, int] | None = None
    """None for the built-in deck."""
    table: Mapping[str, Any] | None = None
    """Who was playing, and any championship, as `rainbowcards play` saves them. The rules ignore it."""

    def to_dict(self) -> dict[str, Any]:
        """The record, ready for JSON."""
        return {
            "format": FORMAT,
            "game": self.game,
            "options": dict(self.options),
            **({} if self.deck is None else {"deck": dict(self.deck)}),
            "chance": list(self.chance),
            "moves": list(self.moves),
            **({} if self.table is None else {"table": dict(self.table)}),
        }

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        """Read what `to_dict` gave. Raises `RecordError` if it does not have that form."""
        if not isinstance(data, Mapping):
            raise RecordError(f"a record is an object with the fields {', '.join(REQUIRED)}, not {quoted(data)}")
        _check_format(data.get("format", FORMAT))
        for field in data:
            if field not in FIELDS:
                raise RecordError(f"{quoted(field)} is not a field of a record; {suggestion(field, FIELDS)}")
        for field in REQUIRED:
            if field not in data:
                raise RecordError(f'the record has no "{field}"; it needs {", ".join(REQUIRED)}')
        if not isinstance(data["game"], str):
            raise RecordError(f'"game" must be the name of a game, not {quoted(data["game"])}')
        moves = _texts(data, "moves")
        if len(moves) > MAX_RECORD_MOVES:
            raise RecordError(f"the record has {len(moves):,} moves, and the limit is {MAX_RECORD_MOVES:,}")
        deck, table = (None if data.get(field) is None else _object(data, field) for field in ("deck", "table"))
        return cls(data["game"], _object(data, "options"), _texts(data, "chance"), moves, deck, table)

    @classmethod
    def from_json(cls, text: bytes | str) -> "Record":
        """Read a record's JSON, in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
        if not isinstance(text, bytes | bytearray | str):
            raise RecordError(f"JSON is text or bytes, not {quoted(text)}; for a mapping, use Record.from_dict")
        if len(text) > MAX_RECORD_BYTES:
            raise RecordError(f"the record is larger than the limit of {MAX_RECORD_BYTES // 1024**2} MB")
        try:
            data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text, object_pairs_hook=_no_repeats)
        except json.JSONDecodeError as error:
            if not error.doc.strip():
                raise RecordError("the record is empty") from error
            problem = error.msg.removesuffix(" at").removesuffix(" starting").lower()
            raise RecordError(f"line {error.lineno}, column {error.colno}: not valid JSON ({problem})") from error
        except UnicodeDecodeError as error:
            raise RecordError(f"byte {error.start + 1} is not text; a record is JSON, in UTF-8 or UTF-16") from error
        except RecordError:
            raise
        except (RecursionError, ValueError) as error:
            raise RecordError("the record is damaged: it nests too deeply, or has an endless number") from error
        return cls.from_dict(data)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        """Read a record from a file."""
        name = printable(os.fspath(path))
        try:
            with Path(path).open("rb") as file:
                return cls.from_json(file.read(MAX_RECORD_BYTES + 1))
        except RecordError as error:
            raise RecordError(f"{name}: {error}") from error
        except (OSError, ValueError) as error:
            raise RecordError(f"{name} cannot be read: {_cause(error)}") from error

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, if `load` can read it back. Otherwise a file that was there is left as it was."""
        refusal = f"{printable(os.fspath(path))} cannot be written"
        try:
            content = self._as_json()
            self.from_json(content)
        except (TypeError, ValueError, RecursionError) as error:
            raise RecordError(f"{refusal}: {printable(str(error))}") from error
        draft = Path(f"{os.fspath(path)}.{os.getpid()}.part")
        try:
            draft.write_bytes(content)
            draft.replace(path)
        except (OSError, ValueError) as error:
            raise RecordError(f"{refusal}: {_cause(error)}") from error
        finally:
            with suppress(OSError, ValueError):
                draft.unlink()

    def _as_json(self) -> bytes:
        """An item on each line, unless only the tightest form is within the limit."""
        content = json.dumps(self.to_dict(), indent=1) + "\n"
        if len(content) > MAX_RECORD_BYTES:
            content = json.dumps(self.to_dict(), separators=(",", ":"))
        return content.encode()


def _cause(error: OSError | ValueError) -> str:
    """`ValueError` is what a name that no file can have gets."""
    return printable(str(error.strerror if isinstance(error, OSError) else error))


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise RecordError(f'"format" must be {FORMAT}, not {quoted(version)}')
    if version > FORMAT:
        raise RecordError(
            f"the record has format {quoted(version)}, and this rainbowcards reads format {FORMAT}; "
            "install a newer rainbowcards to open it"
        )


def _object(data: Mapping[str, Any], field: str) -> dict[str, Any]:
    if not isinstance(data[field], Mapping):
        raise RecordError(f'"{field}" must be an object, not {quoted(data[field])}')
    return dict(data[field])


def _texts(data: Mapping[str, Any], field: str) -> tuple[str, ...]:
    if not isinstance(data[field], list | tuple):
        raise RecordError(f'"{field}" must be a list, not {quoted(data[field])}')
    for number, item in enumerate(data[field], start=1):
        if not isinstance(item, str):
            raise RecordError(f'item {number} of "{field}" must be text, not {quoted(item)}')
    return tuple(data[field])


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise RecordError(f"{quoted(name)} is given twice; keep one")
        fields[name] = value
    return fields
