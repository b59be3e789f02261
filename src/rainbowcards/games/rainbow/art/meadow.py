"""The picture that ends a game: every player under the rainbow that they made, and the treasure among them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rainbowcards.art.ending import mounted, portrait
from rainbowcards.art.notebook import nested
from rainbowcards.art.svg import path, put
from rainbowcards.games.rainbow.art import weather
from rainbowcards.games.rainbow.art.bands import arc
from rainbowcards.games.rainbow.art.pieces import SPRITE
from rainbowcards.games.rainbow.art.scenery import sky
from rainbowcards.games.rainbow.rules.cards import SHAPES

if TYPE_CHECKING:
    from rainbowcards.engine.view import View
    from rainbowcards.games.rainbow.rules.board import RainbowBoard

_HEIGHT = 1120
# By the number of players: each arc's middle, top and width. The winner has the first.
_PLACES = {
    2: ((400, 40, 720), (600, 570, 720)),
    3: ((500, 40, 720), (255, 590, 470), (745, 590, 470)),
    4: ((255, 130, 470), (745, 130, 470), (255, 570, 470), (745, 570, 470)),
}
_SUN = {2: (860, 140, 230), 3: (895, 105, 170), 4: (500, 100, 160)}
_CHEST = {2: (150, 1010, 190), 3: (500, 1005, 200), 4: (500, 1005, 200)}


def own_arc(view: "View[RainbowBoard]") -> str:
    """A hand of only suns and rain has the first shape's, all gaps."""
    board = view.board
    return arc(board.best_shape or SHAPES[0], board.best_places, board.goal, view.options)


def meadow(
    views: Sequence["View[RainbowBoard]"], faces: Sequence[str], *, outline: bool = False, arms: Sequence[int] = ()
) -> str:
    players, winners, line = len(views), views[0].winners, 4 if outline else 0
    parts = [
        sky(1000, _HEIGHT),
        put(*_SUN[players], weather.sun()),
        path("M-9 840Q240 740 520 850Q760 760 1009 830V1129H-9Z", "#bde6b4", line),
        path("M-9 1010Q500 900 1009 1010V1129H-9Z", "#9bd98d", line),
        put(*_CHEST[players], weather.chest()),
    ]
    seats = sorted(range(players), key=lambda seat: seat not in winners)
    for seat, (x, y, width) in zip(seats, _PLACES[players], strict=True):
        height, size = width * 0.54, 100 + width / 10
        parts.append(nested(own_arc(views[seat]), x - width / 2, y, width, height))
        parts.append(portrait(faces[seat], x - width * 0.3, y + height + size * 0.12, size, won=seat in winners))
    return mounted(SPRITE, "".join(parts), _HEIGHT, outline=outline)
