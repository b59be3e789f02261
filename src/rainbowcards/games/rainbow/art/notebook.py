"""A Rainbow view as one picture."""

from typing import TYPE_CHECKING

from rainbowcards.art.notebook import cards, framed, label, lying, nested, seat_badge
from rainbowcards.art.sprites import Art, placed
from rainbowcards.games.rainbow.art.discoveries import COLLECTION
from rainbowcards.games.rainbow.art.meadow import meadow, own_arc
from rainbowcards.games.rainbow.art.pieces import SPRITE, components, restyled

if TYPE_CHECKING:
    from rainbowcards.engine.view import View
    from rainbowcards.games.rainbow.rules.board import RainbowBoard


def _pile(name: str | None, x: float, title: str, size: int) -> str:
    top = lying("rainbow", name, x, 420, 130) if name and size else ""
    return top + label(x, 546, title) + label(x, 574, cards(size), 22)


def draw_view(view: "View[RainbowBoard]") -> str:
    board = view.board
    parts = [_pile("back", 90, "Deck", view.deck_size), _pile(board.top_discard, 910, "Discards", board.discard_size)]
    for seat, shown in enumerate(board.rainbows):
        x = 1000 * (seat + 0.5) / view.players
        parts.append(seat_badge(view, seat, x, 104))
        if shown:
            parts.append(placed("rainbow", f"shape-{shown}", (x - 86, 100), 50))
    if board.best_shape:
        parts.append(nested(own_arc(view), 175, 230, 650, 351))
    elif view.winners:
        parts.append(placed("rainbow", "chest", (500, 420), 280))
    if board.sunset:
        parts.append(label(500, 592, f"Sunset: {board.sunset}", 22))
    if board.picked:
        parts.append(lying("rainbow", board.picked, 770, 280, 76) + label(770, 218, "Picked", 22))
    return framed(view, restyled(view.options), "".join(parts), 600)


ART = Art(SPRITE, components, draw_view, meadow, restyled, COLLECTION)
