"""The memory aid: where a seat knows each colour card to be."""

from rainbowcards.engine.view import CardCounts, View, card_counts
from rainbowcards.games.rainbow.rules.colours import SEQUENCES


def memory_rows(view: View) -> dict[str, list[tuple[str, CardCounts | None]]]:
    """For each shape in play, its seven cards in order. One that the deck lacks has no counts."""
    counts = card_counts(view)
    rows = {}
    for shape, colours in SEQUENCES.items():
        cards = [f"{shape}-{number}" for number in range(1, len(colours) + 1)]
        if any(card in counts for card in cards):
            rows[shape] = [(card, counts.get(card)) for card in cards]
    return rows


def was_reshuffled(view: View) -> bool:
    return any(event.kind == "reshuffle" for event in view.events)
