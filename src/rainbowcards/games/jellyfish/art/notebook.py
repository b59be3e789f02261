"""A Jellyfish view as one picture."""

from typing import TYPE_CHECKING

from rainbowcards.art.notebook import framed, label, nested, seat_badge
from rainbowcards.art.sprites import Art
from rainbowcards.games.jellyfish.art.discoveries import COLLECTION
from rainbowcards.games.jellyfish.art.photograph import photograph
from rainbowcards.games.jellyfish.art.pieces import SPRITE, components
from rainbowcards.games.jellyfish.art.tentacles import scene, usual_arms

if TYPE_CHECKING:
    from rainbowcards.engine.view import View
    from rainbowcards.games.jellyfish.rules.board import JellyfishBoard

_CORNERS = ((100, 100), (900, 100), (900, 896), (100, 896))


def draw_view(view: "View[JellyfishBoard]") -> str:
    board = view.board
    arms = usual_arms(view.players)
    played = [tip if seat in view.winners else None for seat, tip in enumerate(board.tips)]
    secret = tuple(f"tip {tip}" for tip, shown in zip(board.tips, played, strict=True) if tip and not shown)
    runs = [(run.start, run.length) for run in board.runs]
    goals = [0] * view.players if view.to_move is None else board.goals
    rows = nested(scene(board.rows, arms, runs=runs, goals=goals, tips=played), 0, 0, 1000, 1000)
    seats = "".join(seat_badge(view, seat, *_CORNERS[arm]) for seat, arm in enumerate(arms))
    if board.dive:
        seats += label(500, 40, str(board.dive))
    return framed(view, SPRITE, rows + seats, 1000, secret)


ART = Art(SPRITE, components, draw_view, photograph, collection=COLLECTION)
