"""What every game's picture of a view shares: the frame, the seats and the hand."""

from html import escape
from typing import TYPE_CHECKING

from rainbowcards.art.common import COMMON
from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.art.drawing import CARD_HEIGHT, CARD_WIDTH, XMLNS
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.sprites import Sprite, address, placed, self_contained
from rainbowcards.art.svg import INK, WHITE, box, circle

if TYPE_CHECKING:
    from rainbowcards.engine.view import View

_WIDTH = 1000
_HAND = 250
_SHOWN_WIDTH = 520


def label(x: float, y: float, text: str, size: int = 26) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" text-anchor="middle" fill="{INK}">{escape(text)}</text>'


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def lying(sprite: str, name: str, x: float, y: float, width: float) -> str:
    """A card with its middle at (x, y)."""
    height = width * CARD_HEIGHT / CARD_WIDTH
    return placed(sprite, name, (x, y), height) + box(
        x - width / 2, y - height / 2, width, height, width * 0.08, "none", 3
    )


def seat_badge(view: "View", seat: int, x: float, y: float) -> str:
    """A seat's avatar, number and hand size, round (x, y). It is ringed on its move, and a winner has a cup."""
    goal = f", goal {view.board.goals[seat]}" if "goal" in view.options else ""
    return (
        circle(x, y - 26, 58, GOLD if seat == view.to_move else WHITE, 3)
        + placed("common", f"avatar-{AVATARS[seat]}", (x, y - 26), 98)
        + (placed("common", "trophy", (x + 56, y - 4), 72) if seat in view.winners else "")
        + label(x, y + 60, f"Seat {seat}")
        + label(x, y + 88, cards(view.hand_sizes[seat]) + goal, 22)
    )


def _status(view: "View") -> str:
    if view.to_move is not None:
        return f"Seat {view.to_move} to move ({view.phase})"
    if not view.winners:
        return "Lost together"
    return "Won by " + " and ".join(f"seat {seat}" for seat in view.winners)


def framed(view: "View", sprite: Sprite, board: str, height: int, secret: tuple[str, ...] = ()) -> str:
    """A standalone SVG document: a board of this height on the game's backdrop, and under it the viewer's cards."""
    held = (*view.hand, *secret)
    total = height + (_HAND if held else 64) + (20 if secret else 0)
    pitch = min(126, (_WIDTH - 30) / max(1, len(held)))
    spots = [500 + pitch * (i - (len(held) - 1) / 2) for i in range(len(held))]
    hand = (lying(view.game, name, x, height + 148, pitch - 10) for x, name in zip(spots, held, strict=True))
    viewer = "An onlooker's view" if view.seat is None else f"Seat {view.seat}'s view"
    caption = f"{viewer} · {_status(view)} · {cards(view.deck_size)} in the deck"
    labels = (label(spots[i], total - 14, "Secret", 22) for i in range(len(view.hand), len(held)))
    body = (
        box(0, 0, _WIDTH, total, 0, CREAM)
        + f'<use href="{address(view.game, "backdrop")}" width="{_WIDTH}" height="{height}"/>'
        + board
        + label(500, height + 42, caption)
        + "".join((*hand, *labels))
    )
    size = f'width="{_SHOWN_WIDTH}" height="{total * _SHOWN_WIDTH // _WIDTH}" viewBox="0 0 {_WIDTH} {total}"'
    return (
        f'<svg {XMLNS} {size} font-family="sans-serif" role="img"><title>{escape(caption)}</title>'
        f"{self_contained(body, COMMON, sprite)}</svg>"
    )


def nested(svg: str, x: float, y: float, width: float, height: float) -> str:
    """An inline SVG, placed in a box of the picture."""
    return f'<svg x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" overflow="visible">{svg}</svg>'
