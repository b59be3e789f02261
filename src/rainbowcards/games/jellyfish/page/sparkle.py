"""Which cards sparkle for a player who wants help."""

from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.art.cards import read
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard


def continuing(view: View[JellyfishBoard]) -> set[str]:
    """The viewer's cards that continue their run, or while passing to a teammate, that player's run.

    With a secret tip and no run, they are those that would start one.
    """
    is_passing_in_team = view.board.dive and view.phase == "pass" and view.seat == view.to_move
    seat = view.target if is_passing_in_team else view.seat
    assert seat is not None
    row, run, tip = view.board.rows[seat], view.board.runs[seat], view.board.tips[seat]
    to_match = [*row[run.start : run.start + run.length], *([tip] if tip else [])]
    if not to_match or run.length >= view.board.goals[seat]:
        return set()
    colours = set.intersection(*(set(read(card)[:2]) for card in to_match))
    return {card for card in view.hand if colours & set(read(card)[:2])}
