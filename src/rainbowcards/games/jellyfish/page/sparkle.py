"""Which cards sparkle for a player who wants help."""

from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.art.cards import read
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard


def continuing(view: View[JellyfishBoard]) -> set[str]:
    """The viewer's cards that continue their run. With a secret tip and no run, those that would start one."""
    assert view.seat is not None
    row, run, tip = view.board.rows[view.seat], view.board.runs[view.seat], view.board.tips[view.seat]
    to_match = [*row[run.start : run.start + run.length], *([tip] if tip else [])]
    if not to_match or run.length >= view.board.goal:
        return set()
    colours = set.intersection(*(set(read(card)[:2]) for card in to_match))
    return {card for card in view.hand if colours & set(read(card)[:2])}
