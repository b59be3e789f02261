"""What people ask for when they sit down: a name, an avatar and an arm of the jellyfish."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.errors import quoted, suggestion
from rainbowcards.tables.log import Profile, SeatKind
from rainbowcards.tables.refusals import RefusedError

T = TypeVar("T")

MAX_NAME = 60
ARMS = (3, 0, 1, 2)  # clockwise
ARMS_FOR_TWO = (3, 1, 0, 2)  # facing each other

# Left in, they would turn round the text that follows a name.
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF])


@dataclass(frozen=True)
class SeatRequest:
    kind: SeatKind = "person"
    name: str = ""
    avatar: str | None = None
    arm: int | None = None
    level: str | None = None
    profile: Profile | None = None
    away_answer: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy_text(self.name, "a name"))
        if self.avatar is not None and self.avatar not in AVATARS:
            raise RefusedError("invalid", f"{quoted(self.avatar)} is not an avatar; {suggestion(self.avatar, AVATARS)}")
        if self.arm is not None and self.arm not in ARMS:
            raise RefusedError("invalid", f"there is no arm {quoted(self.arm)}; choose from 0 to {max(ARMS)}")


def tidy_text(text: str, what: str) -> str:
    """One line, as it would be typed. Anything that is text stays, markup included: pages escape it."""
    tidy = unicodedata.normalize("NFC", " ".join(text.translate(_DIRECTION_MARKS).split()))
    if len(tidy) > MAX_NAME:
        raise RefusedError("invalid", f"{what} can have at most {MAX_NAME} characters, and this has {len(tidy)}")
    for letter in tidy:
        if unicodedata.category(letter) in ("Cc", "Cs"):
            raise RefusedError("invalid", f"{what} cannot hold the character U+{ord(letter):04X}; leave it out")
    return tidy


def avatars_for(seat_requests: Sequence[SeatRequest]) -> list[str]:
    return _distinct([wanted.avatar for wanted in seat_requests], AVATARS, "avatar")


def arms_for(seat_requests: Sequence[SeatRequest]) -> list[int]:
    return _distinct([wanted.arm for wanted in seat_requests], ARMS_FOR_TWO if len(seat_requests) == 2 else ARMS, "arm")


def _distinct(picks: Sequence[T | None], defaults: Sequence[T], what: str) -> list[T]:
    """Each seat's pick, or else its own default, or else the first that is free."""
    for pick in picks:
        if pick is not None and picks.count(pick) > 1:
            raise RefusedError("invalid", f"two seats have the {what} {quoted(pick)}; give each its own")
    chosen = [own if pick is None and own not in picks else pick for pick, own in zip(picks, defaults, strict=False)]
    free = (default for default in defaults if default not in chosen)
    return [next(free) if choice is None else choice for choice in chosen]
