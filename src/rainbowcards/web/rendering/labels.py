"""The name and the face that a page gives each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from rainbowcards.locale import N_, translator
from rainbowcards.tables.log import Seat
from rainbowcards.tables.screens import SeatOnScreen
from rainbowcards.web.rendering.templates import macros_of

LONGEST_NAME = 24  # in a sentence, which has to fit a phone

ANIMALS = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "frog": N_("Frog"),
    "bear": N_("Bear"),
    "cat": N_("Cat"),
    "rabbit": N_("Rabbit"),
    "panda": N_("Panda"),
    "penguin": N_("Penguin"),
}
ROBOTS = {
    "random": N_("Dizzy"),
    "easy": N_("Sprout"),
    "medium": N_("Bolt"),
    "hard": N_("Brainy"),
    "expert": N_("Champ"),
}
TEMPERS = {
    "random": N_("silly"),
    "easy": N_("gentle"),
    "medium": N_("steady"),
    "hard": N_("clever"),
    "expert": N_("masterly"),
}


@dataclass(frozen=True, slots=True)
class Robot:
    """A bot that can be given a seat."""

    level: str
    name: str
    face: Markup
    temper: str  # empty for a custom bot
    stars: int


@dataclass(frozen=True, slots=True, eq=False)
class SeatLabels:
    """A name and a face for each seat. Equal seats get the same object, so it is compared by identity."""

    names: tuple[str, ...]
    faces: tuple[Markup, ...]
    pieces: tuple[str, ...]  # the faces' names in the common sprite
    numbers: tuple[int, ...]  # which of several equal faces each is, from 1; or 0


def labels_of(seats: Sequence[SeatOnScreen | Seat], language: str) -> SeatLabels:
    return _labels(tuple((seat.name, seat.avatar, seat.level) for seat in seats), language)


def robots(custom: Sequence[str], language: str) -> list[Robot]:
    """The levels from gentle to masterly, and then the custom bots."""
    _, found = translator(language).gettext, []
    for stars, level in enumerate([*ROBOTS, *custom]):
        labels = _labels((("", "", level),), language)
        built_in = level in ROBOTS
        found.append(
            Robot(level, labels.names[0], labels.faces[0], _(TEMPERS[level]) if built_in else "", stars * built_in)
        )
    return found


@lru_cache(maxsize=4096)
def _labels(seats: tuple[tuple[str, str, str | None], ...], language: str) -> SeatLabels:
    """`seats` has each one's name, avatar and level. Every move needs the labels, and they seldom change."""
    _, face = translator(language).gettext, macros_of("parts.html", language).face
    names, pieces = [], []
    for name, avatar, level in seats:
        if level is None:
            names.append(_shortened(name) or _(ANIMALS[avatar]))
            pieces.append(f"avatar-{avatar}")
        else:
            names.append(_shortened(name) or (_(ROBOTS[level]) if level in ROBOTS else level.rpartition(":")[2]))
            pieces.append(f"bot-{level if level in ROBOTS else 'custom'}")
    numbers = tuple(_number_among_equals(pieces, seat) for seat in range(len(pieces)))
    return SeatLabels(
        tuple(
            f"{name} {_number_among_equals(names, seat)}" if _number_among_equals(names, seat) else name
            for seat, name in enumerate(names)
        ),
        tuple(map(face, pieces, numbers)),
        tuple(pieces),
        numbers,
    )


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"


def _number_among_equals(values: list[str], seat: int) -> int:
    """Which of several equal values a seat has, from 1; or 0 if its value is the only one."""
    return values[: seat + 1].count(values[seat]) if values.count(values[seat]) > 1 else 0
