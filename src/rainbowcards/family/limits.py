"""How much one device keeps. Its file may have as much, so whatever a device holds, it can save and open again."""

from rainbowcards.tables.refusals import RefusedError

MEGABYTE = 1024 * 1024

MAX_FAMILY_PLAYERS = 40
MAX_DECKS = 20
MAX_PICTURES = 5000
MAX_DISCOVERIES = 1000  # far more than the games have, so it only bounds a file
MOST = {"player": MAX_FAMILY_PLAYERS, "deck": MAX_DECKS, "picture": MAX_PICTURES, "discovery": MAX_DISCOVERIES}

# Twice what 5,000 whole games of Rainbow for four take. With the rest, it is under the 100 MB that a tunnel passes.
MAX_ALBUM_BYTES = 90 * MEGABYTE
MAX_FILE_BYTES = MAX_ALBUM_BYTES + 2 * MEGABYTE  # players and decks are small, as each of their fields is bounded


def size_of(text: str) -> int:
    return len(text.encode(errors="replace"))


def album_holds(pictures: int, size: int) -> bool:
    return pictures <= MOST["picture"] and size <= MAX_ALBUM_BYTES


def check_count(kind: str, count: int) -> None:
    if count > MOST[kind]:
        plural = "discoveries" if kind == "discovery" else f"{kind}s"
        raise RefusedError("no-room", f"a device keeps at most {MOST[kind]:,} {plural}, and this would make {count:,}")


def check_album_bytes(size: int) -> None:
    if size > MAX_ALBUM_BYTES:
        raise RefusedError("no-room", f"an album takes at most {MAX_ALBUM_BYTES // MEGABYTE} MB; delete some pictures")
