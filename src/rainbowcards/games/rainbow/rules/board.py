"""The Rainbow part of a view."""

from dataclasses import dataclass, field

from rainbowcards.engine.state import NO_CARD
from rainbowcards.engine.view import HOUSE_RULE, ONLY_WITH_GOAL, goals_seen
from rainbowcards.games.rainbow.rules.cards import NAMES, NO_SHAPE, SHAPES, index_in_rainbow, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.rules import CARDS_TO_WIN, nearest_rainbow, turns_to_come
from rainbowcards.games.rainbow.rules.state import Phase
from rainbowcards.games.rainbow.rules.visibility import Knowledge


@dataclass(frozen=True, slots=True)
class ShownHand:
    """A hand after the sun has set. It lacks `gap` cards of its goal in `shape`, which is None if it has no colour."""

    cards: tuple[str, ...]
    shape: str | None
    gap: int


@dataclass(frozen=True, slots=True)
class Sunset:
    """How near the end is, with the option `sunset`. The tuples have an item for each seat."""

    turns_left: tuple[int, ...]
    """The turns that have not begun."""
    hands: tuple[ShownHand, ...]
    """Empty, unless the sun has set with no rainbow complete."""

    def __str__(self) -> str:
        if self.hands:
            return "gaps " + ", ".join(f"{hand.gap} in {hand.shape}" for hand in self.hands)
        return "turns left " + ", ".join(map(str, self.turns_left))


@dataclass(frozen=True, slots=True)
class RainbowBoard:
    """`view.board` in Rainbow."""

    top_discard: str | None
    discard_size: int
    picked: str | None
    """The card that a thief has picked, while the victim answers. Only the victim sees it."""
    best_shape: str | None
    """The shape of which the viewer holds the most different cards; of equals, the simplest."""
    best_places: tuple[int, ...]
    """Which cards of that shape the viewer holds, from 1 to 7."""
    rainbows: tuple[str | None, ...]
    """For each seat, the complete rainbow that it showed at the end."""
    goal: int = field(default=CARDS_TO_WIN, metadata=ONLY_WITH_GOAL)
    """The different cards of one shape that the viewer needs, or for an onlooker, that seat 0 does."""
    goals: tuple[int, ...] = field(default=(), metadata=ONLY_WITH_GOAL)
    sunset: Sunset | None = field(default=None, metadata=HOUSE_RULE)


def describe(knowledge: Knowledge) -> RainbowBoard:
    numbers: dict[int, set[int]] = {}
    for card in knowledge.hand.tolist():
        if is_colour_card(card):
            numbers.setdefault(shape_of(card), set()).add(index_in_rainbow(card) + 1)
    best = max(numbers, key=lambda shape: len(numbers[shape]), default=NO_SHAPE)
    size = int(knowledge.discard_size)
    sees_pick = knowledge.phase == Phase.ANSWER and knowledge.last_card != NO_CARD
    goal, goals = goals_seen(knowledge)
    return RainbowBoard(
        top_discard=NAMES[knowledge.discards[size - 1]] if size else None,
        discard_size=size,
        picked=NAMES[knowledge.last_card] if sees_pick else None,
        best_shape=_shape_name(best),
        best_places=tuple(sorted(numbers.get(best, ()))),
        rainbows=tuple(map(_shape_name, knowledge.shown[: knowledge.players].tolist())),
        goal=goal,
        goals=goals,
        sunset=_sunset(knowledge) if knowledge.sunset else None,
    )


def _sunset(knowledge: Knowledge) -> Sunset:
    seats = range(knowledge.players)
    hands = tuple(_shown_hand(knowledge, seat) for seat in seats if knowledge.has_sun_set)
    return Sunset(tuple(int(turns_to_come(knowledge, seat)) for seat in seats), hands)


def _shown_hand(knowledge: Knowledge, seat: int) -> ShownHand:
    gap, shape = nearest_rainbow(knowledge, seat)
    cards = tuple(NAMES[card] for card in knowledge.shown_hands[seat].tolist())
    return ShownHand(cards, SHAPES[shape] if shape < len(SHAPES) else None, gap)


def _shape_name(shape: int) -> str | None:
    return None if shape == NO_SHAPE else SHAPES[shape]
