"""Moves and events as people and programs read them, and their translation from the numbers of compiled code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cache

from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.state import VERB


@dataclass(frozen=True, slots=True)
class Move:
    """One answer by one seat. `str(move)` is its notation: `draw`, `place red-blue` or `steal 2`."""

    verb: str
    card: str | None = None
    target: int | None = None

    def __str__(self) -> str:
        operand = self.target if self.card is None else self.card
        return self.verb if operand is None else f"{self.verb} {operand}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that `seat` did, perhaps to `target`. `card` is None if there was none, or if it was not seen."""

    kind: str
    seat: int | None = None
    target: int | None = None
    card: str | None = None

    def to_dict(self) -> dict[str, str | int | None]:
        """The event, ready for JSON."""
        return {"kind": self.kind, "seat": self.seat, "target": self.target, "card": self.card}


class Operand(Enum):
    """What follows a verb."""

    NOTHING = auto()
    SEAT = auto()


def word(member: IntEnum) -> str:
    """A verb, phase or kind of event as text."""
    return member.name.lower().replace("_", "-")


class Notation:
    """One game's names for its cards, moves, phases and events.

    `verbs` gives, for each verb, the cards that it can name, or another kind of operand.
    """

    def __init__(
        self,
        cards: Sequence[str],
        verbs: Mapping[IntEnum, range | Operand],
        phases: type[IntEnum],
        events: type[IntEnum],
    ) -> None:
        self.cards = tuple(cards)
        self.phases = {int(phase): word(phase) for phase in phases}
        self.kinds = {int(kind): word(kind) for kind in events}
        self.moves: dict[int, Move] = {}
        for verb, operands in verbs.items():
            if isinstance(operands, range):
                self.moves |= {verb * VERB + card: Move(word(verb), card=cards[card]) for card in operands}
            elif operands is Operand.SEAT:
                self.moves |= {verb * VERB + seat: Move(word(verb), target=seat) for seat in range(MAX_PLAYERS)}
            else:
                self.moves[verb * VERB] = Move(word(verb))
        self.codes = {str(move): code for code, move in self.moves.items()}
        self.event = cache(self._event)

    def _event(self, kind: int, seat: int, target: int, card: int) -> Event:
        return Event(
            self.kinds[kind],
            seat if seat >= 0 else None,
            target if target >= 0 else None,
            self.cards[card] if card >= 0 else None,
        )
