"""What people ask for when they sit down: a name, an avatar and an arm of the jellyfish; and who gets which."""

import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.engine.errors import quoted, suggestion
from rainbowcards.tables.log import Profile, Seat, SeatKind
from rainbowcards.tables.refusals import RefusedError

T = TypeVar("T")

FIRST_DEVICE = 0
MAX_NAME = 60
ARMS = (3, 0, 1, 2)  # clockwise
ARMS_FOR_TWO = (3, 1, 0, 2)  # facing each other

# Left in a name, these would reverse the text that follows it.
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

    def seat(self, avatar: str, arm: int, device: int | None = None) -> Seat:
        """The seat that this request leads to, with the avatar and arm that it was given."""
        device = device if self.kind == "person" else None
        return Seat.model_validate(vars(self) | {"avatar": avatar, "arm": arm, "device": device})


def tidy_text(text: str, what: str) -> str:
    """One line, as it would be typed. Anything that is text stays, markup included: pages escape it."""
    tidy = unicodedata.normalize("NFC", " ".join(text.translate(_DIRECTION_MARKS).split()))
    if len(tidy) > MAX_NAME:
        raise RefusedError("invalid", f"{what} can have at most {MAX_NAME} characters, and this has {len(tidy)}")
    for letter in tidy:
        if unicodedata.category(letter) in ("Cc", "Cs"):
            raise RefusedError("invalid", f"{what} cannot hold the character U+{ord(letter):04X}; leave it out")
    return tidy


def seats_for(requests: Sequence[SeatRequest]) -> tuple[Seat, ...]:
    """The seats of a new table, whose people are at the host's device."""
    avatars, arms = [each.avatar for each in requests], [each.arm for each in requests]
    for what, picks in (("avatar", avatars), ("arm", arms)):
        if twice := [pick for pick in picks if pick is not None and [*picks].count(pick) > 1]:
            raise RefusedError("invalid", f"two seats have the {what} {quoted(twice[0])}; give each its own")
    given = zip(requests, allot(avatars, AVATARS), allot(arms, default_arms(len(requests))), strict=True)
    return tuple(request.seat(avatar, arm, FIRST_DEVICE) for request, avatar, arm in given)


def default_arms(players: int) -> Sequence[int]:
    return ARMS_FOR_TWO if players == 2 else ARMS


def allot(picks: Sequence[T | None], defaults: Sequence[T], first: Container[int] = ()) -> list[T]:
    """Give each seat an avatar, or each an arm, that no other has: its pick, or its default, or the first that is free.

    Of two seats that pick alike, one that is among `first` wins, and otherwise the earlier.
    """
    given: list[T | None] = [None] * len(picks)
    order = sorted(range(len(picks)), key=lambda seat: seat not in first)
    for wishes in (picks, defaults):
        for seat in order:
            if given[seat] is None and wishes[seat] not in given:
                given[seat] = wishes[seat]
    free = (default for default in defaults if default not in given)
    return [next(free) if each is None else each for each in given]
