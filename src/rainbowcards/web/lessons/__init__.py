"""The guided games. Each module here bears a game's name, and has its `LESSON`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from rainbowcards.engine.record import Record


@dataclass(frozen=True)
class Beat:
    """A move, and the luck that follows it. The child's moves have a caption, and the robot's have none."""

    move: str
    chance: tuple[str, ...] = ()
    caption: str | None = None


@dataclass(frozen=True)
class Lesson:
    """A game for two on scripted cards. The child has the first seat, and wins."""

    game: str
    deal: tuple[str, ...]
    beats: tuple[Beat, ...]
    ending: str
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def record(self) -> Record:
        chance = self.deal + tuple(card for beat in self.beats for card in beat.chance)
        return Record(self.game, {"players": 2, **self.options}, chance, tuple(beat.move for beat in self.beats))


def lesson(game: str) -> Lesson:
    found: Lesson = import_module(f"{__name__}.{game}").LESSON
    return found
