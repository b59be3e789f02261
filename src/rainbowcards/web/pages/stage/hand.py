"""The viewer's hand as the stage lays it out: the order of its cards, and how each stands out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple


class Slot(NamedTuple):
    card: str
    copy: int  # which of the hand's equal cards it is, from 1
    move: str | None  # the legal move that a tap makes
    is_twin: bool  # whether another control makes the same move
    sparkles: bool
    classes: str


def lay_out(
    hand: Sequence[str],
    moves: Mapping[str, str],
    gained: Sequence[str],
    sparkling: Collection[str],
    *,
    group_of: Callable[[str], str] | None = None,
    collected: str | None = None,
    twins: bool = False,
    parting: bool = False,
) -> list[Slot]:
    """`moves` has the legal move of each card that can be tapped.

    Cards of one group lie together, and those of the `collected` group come first, raised. With `twins`, the board
    has the moves' own controls. With `parting`, a tap gives a card up, so those that sparkle are the ones to keep.
    """
    groups = {card: group_of(card) if group_of else "" for card in hand}
    cards = sorted(hand, key=lambda card: groups[card] != collected)
    copies = [cards[: index + 1].count(card) for index, card in enumerate(cards)]
    # A second copy of a collected card is of no more use.
    sparkles = [card in sparkling and (copy == 1 or not group_of) for card, copy in zip(cards, copies, strict=True)]
    is_guided = any(card in moves and sparkle != parting for card, sparkle in zip(cards, sparkles, strict=True))
    slots = []
    for index, (card, copy, sparkle) in enumerate(zip(cards, copies, sparkles, strict=True)):
        classes = []
        if card in gained and copy > cards.count(card) - gained.count(card):
            classes.append("gained")
        if groups[card] == collected and copy == 1:
            classes.append("marked")
        if index > 0 and groups[card] != groups[cards[index - 1]]:
            classes.append("starts-group")
        if is_guided and sparkle == parting:
            classes.append("quiet")
        slots.append(Slot(card, copy, moves.get(card), twins or copy > 1, sparkle, " ".join(classes)))
    return slots
