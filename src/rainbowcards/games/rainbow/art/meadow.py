"""The picture that ends a game: every player under the rainbow that they made, and the treasure among them."""

from typing import TYPE_CHECKING

from rainbowcards.art.ending import discovered, mounted, portrait
from rainbowcards.art.notebook import nested
from rainbowcards.art.sprites import Ending
from rainbowcards.art.svg import at, path, put
from rainbowcards.games.rainbow.art import weather
from rainbowcards.games.rainbow.art.bands import arc
from rainbowcards.games.rainbow.art.discoveries import COLLECTION
from rainbowcards.games.rainbow.art.lands import land
from rainbowcards.games.rainbow.art.pieces import SPRITE
from rainbowcards.games.rainbow.art.scenery import sky
from rainbowcards.games.rainbow.rules.cards import SHAPES

if TYPE_CHECKING:
    from rainbowcards.engine.view import View
    from rainbowcards.games.rainbow.rules.board import RainbowBoard

_HEIGHT = 1120
# By the number of players: each arc's middle, top and width. The winner has the first.
_PLACES = {
    2: ((305, 30, 570), (745, 270, 470)),
    3: ((500, 24, 540), (206, 330, 390), (794, 330, 390)),
    4: ((255, 24, 450), (745, 24, 450), (206, 330, 390), (794, 330, 390)),
}
_PLAIN_PLACES = {
    2: ((400, 40, 720), (600, 570, 720)),
    3: ((500, 40, 720), (255, 590, 470), (745, 590, 470)),
    4: ((255, 130, 470), (745, 130, 470), (255, 570, 470), (745, 570, 470)),
}
_PLAIN_SUN = {2: (860, 140, 230), 3: (895, 105, 170), 4: (500, 100, 160)}
_PLAIN_CHEST = {2: (150, 1010, 190), 3: (500, 1005, 200), 4: (500, 1005, 200)}


def own_arc(view: "View[RainbowBoard]") -> str:
    """A hand of only suns and rain has the first shape's, all gaps."""
    board = view.board
    return arc(board.best_shape or SHAPES[0], board.best_places, board.goal, view.options)


def _winners_first(ending: Ending) -> list[int]:
    return sorted(range(len(ending.views)), key=lambda seat: seat not in ending.views[0].winners)


def _plain_meadow(ending: Ending) -> str:
    """Albums have pictures without a look, which must stay as they are."""
    views = ending.views
    players, winners, line = len(views), views[0].winners, 4 if ending.outline else 0
    parts = [
        sky(1000, _HEIGHT),
        put(*_PLAIN_SUN[players], weather.sun()),
        path("M-9 840Q240 740 520 850Q760 760 1009 830V1129H-9Z", "#bde6b4", line),
        path("M-9 1010Q500 900 1009 1010V1129H-9Z", "#9bd98d", line),
        put(*_PLAIN_CHEST[players], weather.chest()),
    ]
    for seat, (x, y, width) in zip(_winners_first(ending), _PLAIN_PLACES[players], strict=True):
        height, size = width * 0.54, 100 + width / 10
        parts.append(nested(own_arc(views[seat]), x - width / 2, y, width, height))
        parts.append(portrait(ending.faces[seat], x - width * 0.3, y + height + size * 0.12, size, won=seat in winners))
    return mounted(SPRITE, "".join(parts), _HEIGHT, outline=ending.outline)


def meadow(ending: Ending) -> str:
    if ending.look is None:
        return _plain_meadow(ending)
    views = ending.views
    parts = [land(ending.look, 4 if ending.outline else 0), at(500, 1100, weather.wide_chest())]
    for seat, (x, y, width) in zip(_winners_first(ending), _PLACES[len(views)], strict=True):
        height = width * 0.54
        parts.append(nested(own_arc(views[seat]), x - width / 2, y, width, height))
        parts.append(portrait(ending.faces[seat], x, y + height * 0.88, width * 0.27, won=seat in views[0].winners))
    return mounted(SPRITE, "".join(parts) + discovered(ending, COLLECTION.spot), _HEIGHT, outline=ending.outline)
