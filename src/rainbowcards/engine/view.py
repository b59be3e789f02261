"""What one seat may see."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, is_dataclass
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypeVar

from rainbowcards.engine.memory import ONLOOKER, AnyKnowledge
from rainbowcards.engine.notation import Event, Move
from rainbowcards.engine.ruleset import Deck, Options
from rainbowcards.engine.setup import Setup

BoardT = TypeVar("BoardT", covariant=True, default=Any)

# As the metadata of a board's field: a view's text has it only if the option `goal` was given.
ONLY_WITH_GOAL = {"option": "goal"}
# As the metadata of a board's field that is None without its house rule: `to_dict` then leaves it out.
HOUSE_RULE = {"is_optional": True}


class View(Generic[BoardT]):
    """What a seat sees at one moment, and what it has witnessed. It holds nothing else, and never changes.

    Get one from `Game.view`. It prints as text, and draws itself in a notebook.
    """

    def __init__(
        self,
        setup: Setup,
        seat: int | None,
        knowledge: NDArray[Any],
        public: bytes,
        moves: Sequence[int],
        witnessed: list[Event],
    ) -> None:
        self._seat = seat
        self._event_count = len(witnessed)
        self._setup = setup
        self._known = knowledge
        self._knowledge = knowledge[0]
        self._public = public
        self._moves = tuple(moves)
        self._board: BoardT | None = None
        self._witnessed = witnessed  # shared with this seat's later views, and only ever appended to

    @property
    def game(self) -> str:
        """The game's name, such as `jellyfish`."""
        return self._setup.rules.name

    @property
    def options(self) -> Options:
        """Every option, defaults included."""
        return self._setup.options

    @property
    def deck(self) -> Deck:
        """How many of each card are in the box."""
        return self._setup.deck

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._setup.players

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for an onlooker."""
        return self._seat

    @property
    def to_move(self) -> int | None:
        """The seat that must move; None once the game is over."""
        return self._seat_in("seat")

    @property
    def turn(self) -> int:
        """The seat whose turn it is. Another seat may have to answer within that turn."""
        return int(self._knowledge["turn"])

    @property
    def turns(self) -> int:
        """How many turns have begun."""
        return int(self._knowledge["turns"])

    @property
    def target(self) -> int | None:
        """The seat that this turn is acting on, such as the one who gets the card being given."""
        return self._seat_in("target")

    @property
    def phase(self) -> str:
        """Which question is being asked, such as `place`, or `over`."""
        return self._setup.rules.notation.phases[int(self._knowledge["phase"])]

    @property
    def hand(self) -> tuple[str, ...]:
        """This seat's cards, sorted."""
        cards = self._setup.rules.notation.cards
        return tuple(cards[card] for card in self._knowledge["hand"].tolist() if card >= 0)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._by_seat("hand_sizes")

    @property
    def deck_size(self) -> int:
        """How many cards are left to draw."""
        return int(self._knowledge["deck_size"])

    @property
    def winners(self) -> list[int]:
        """The seats that won, ascending; empty until the end, and after a game that was lost together."""
        return [seat for seat, won in enumerate(self._by_seat("winners")) if won]

    @property
    def points(self) -> tuple[int, ...]:
        """What this game adds to each seat's score in a championship."""
        return self._by_seat("points")

    @property
    def board(self) -> BoardT:
        """What is particular to the game, such as the rows or the top discard, as a frozen dataclass."""
        if self._board is None:
            self._board = self._setup.rules.describe(self._knowledge)
        return self._board

    @property
    def remembered(self) -> tuple[tuple[str, ...], ...]:
        """For each seat, the cards that this viewer knows for certain to be in its hand."""
        cards = self._setup.rules.notation.cards
        return tuple(
            tuple(cards[card] for card in held.nonzero()[0].tolist() for _ in range(held[card]))
            for held in self._knowledge["held"][: self.players]
        )

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, as this seat saw it."""
        return self.events_since(0)

    @property
    def event_count(self) -> int:
        """How many events there have been. It is the same for every viewer."""
        return self._event_count

    def events_since(self, count: int) -> tuple[Event, ...]:
        """The events after the first `count`, which is usually an earlier view's `event_count`."""
        return tuple(self._witnessed[max(count, 0) : self.event_count])

    def legal_moves(self) -> list[Move]:
        """This seat's moves; empty unless it is to move."""
        moves = self._setup.rules.notation.moves
        return [moves[code] for code in self._moves]

    def sample(self, seed: int | None = None) -> Any:
        """A `Game` that fits all that this seat knows, with the unseen cards dealt afresh. It has no record."""
        return self._setup.sample(self, seed)

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """The view, ready for JSON, with the events after the first `since`."""
        return {
            "game": self.game,
            "options": dict(self.options),
            "seat": self.seat,
            "to_move": self.to_move,
            "turn": self.turn,
            "turns": self.turns,
            "target": self.target,
            "phase": self.phase,
            "hand": list(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "deck_size": self.deck_size,
            "board": _listed(self.board),
            "remembered": _listed(self.remembered),
            "legal_moves": [str(move) for move in self.legal_moves()],
            "winners": self.winners,
            "points": list(self.points),
            "event_count": self.event_count,
            "events": [event.to_dict() for event in self.events_since(since)],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.deck == other.deck and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.game, self.seat, self.event_count, self.hand))

    def __str__(self) -> str:
        lines = [f"{self._title()}: {status_line(self)}", f"deck: {self.deck_size} cards"]
        seats = [[f"{size} in hand"] for size in self.hand_sizes]
        for seat, cards in enumerate(self.remembered):
            if cards:
                seats[seat][0] += f"{': ' if len(cards) == self.hand_sizes[seat] else ', among them '}{_text(cards)}"
        board: Any = self.board
        for field in fields(board):
            if "option" in field.metadata and field.metadata["option"] not in self.options:
                continue
            label, value = field.name.replace("_", " "), getattr(board, field.name)
            if isinstance(value, tuple) and len(value) == self.players and not isinstance(value[0], int):
                for facts, item in zip(seats, value, strict=True):
                    facts += [f"{label.removesuffix('s')}: {text}"] if (text := _text(item)) else []
            elif text := _text(value):
                lines.append(f"{label}: {text}")
        lines += [f"seat {seat}: " + "\n  ".join(facts) for seat, facts in enumerate(seats)]
        if self._moves:
            lines.append(f"moves: {', '.join(map(str, self.legal_moves()))}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<View {self._title()}: {status_line(self)}>"

    def _repr_svg_(self) -> str:
        return draw_view(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> "View[BoardT]":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self._setup, self.seat, self._known.tobytes(), self._public, self._moves, self.events)

    def _title(self) -> str:
        viewer = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"{self.game} for {viewer}, turn {self.turns}"

    def _seat_in(self, field: str) -> int | None:
        seat = int(self._knowledge[field])
        return seat if seat >= 0 else None

    def _by_seat(self, field: str) -> tuple[int, ...]:
        return tuple(self._knowledge[field][: self.players].tolist())


class Numbers(NamedTuple):
    """A view as this package's compiled code reads it. It holds no more than the view, and must not be changed."""

    setup: Setup
    known: NDArray[Any]  # one record of the game's `Knowledge`
    moves: tuple[int, ...]
    public: bytes  # what an onlooker remembers, as such a record

    @property
    def knowledge(self) -> Any:
        return self.known[0]


def numbers_of(view: View) -> Numbers:
    return Numbers(view._setup, view._known, view._moves, view._public)


def goals_seen(knowledge: AnyKnowledge) -> tuple[int, tuple[int, ...]]:
    """The viewer's goal, or for an onlooker that of seat 0; and each seat's."""
    goals = tuple(knowledge.goals[: knowledge.players].tolist())
    return goals[0 if knowledge.viewer == ONLOOKER else knowledge.viewer], goals


@dataclass(frozen=True, slots=True)
class CardCounts:
    """Where a viewer knows the copies of one card to be. The counts add up to `copies`."""

    copies: int
    held: tuple[int, ...]
    """By each seat."""
    in_some_hand: int
    """In another seat's hand, though it is not certain whose."""
    laid_down: int
    """Seen face up, and in neither a hand nor the deck."""
    unseen: int
    """In the deck or in another seat's hand: never seen, or shuffled back."""


def card_counts(view: View) -> dict[str, CardCounts]:
    """For each card that was in the deck at the start, in the game's order."""
    knowledge, start = view._knowledge, view._setup.state[0]
    in_deck = np.bincount(start.deck[: start.deck_size], minlength=len(knowledge.gone))
    columns = (in_deck, knowledge.held[: view.players].T, knowledge.in_some_hand, knowledge.gone)
    rows = zip(view._setup.rules.notation.cards, *(column.tolist() for column in columns), strict=False)
    return {
        card: CardCounts(copies, tuple(held), in_some_hand, gone, copies - sum(held) - in_some_hand - gone)
        for card, copies, held, in_some_hand, gone in rows
        if copies
    }


def is_cooperative(view: View) -> bool:
    """Whether all seats win together, or else nobody does."""
    return view._setup.is_cooperative


def status_line(view: View) -> str:
    if winners := view.winners:
        return f"won by seat{'s' * (len(winners) > 1)} {', '.join(map(str, winners))}"
    if view.phase == "over":
        return "lost together"
    return f"{'chance' if view.to_move is None else f'seat {view.to_move}'} to move ({view.phase})"


def draw_view(view: View) -> str:
    """A drawing of the view, as SVG."""
    return view._setup.draw_view(view)


def _restored(
    setup: Setup, seat: int | None, knowledge: bytes, public: bytes, moves: Sequence[int], events: Sequence[Event]
) -> View:
    return View(setup, seat, np.frombuffer(bytearray(knowledge), setup.knowledge.dtype), public, moves, list(events))


def _text(value: Any) -> str:
    """A part of the board as text, which is empty if there is nothing to tell."""
    if isinstance(value, tuple):
        return " ".join(map(_text, value))
    if is_dataclass(value) and not isinstance(value, type) and "__str__" not in vars(type(value)):
        parts = asdict(value)
        return ", ".join(f"{name} {part}" for name, part in parts.items()) if any(parts.values()) else ""
    return "" if value is None else str(value)


def _listed(value: Any) -> Any:
    """Tuples as lists and dataclasses as dicts, as JSON would bring them back."""
    if isinstance(value, tuple):
        return [item if isinstance(item, str) else _listed(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        parts = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _listed(part) for field, part in parts if part is not None or field.metadata != HOUSE_RULE}
    return value
