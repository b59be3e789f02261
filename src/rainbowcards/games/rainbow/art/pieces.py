"""Every piece of Rainbow's art, and those that are printed."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from rainbowcards.art.drawing import Component, Painter, card, figure
from rainbowcards.art.sprites import Sprite
from rainbowcards.engine.ruleset import Options
from rainbowcards.games.rainbow.art import cards, scenery, weather
from rainbowcards.games.rainbow.art.discoveries import COLLECTION
from rainbowcards.games.rainbow.art.shapes import outline
from rainbowcards.games.rainbow.rules.colours import SEQUENCES, sequences

_SEVEN = range(1, 8)


def _colour_cards(orders: Mapping[str, Sequence[str]]) -> dict[str, Painter]:
    return {
        f"{shape}-{place}": card(partial(cards.colour_card, shape, colours, place))
        for shape, colours in orders.items()
        for place in _SEVEN
    }


PIECES: dict[str, Painter] = {
    **_colour_cards(SEQUENCES),
    "sun": card(cards.sun),
    "rain": card(cards.rain),
    "treasure": card(cards.treasure),
    **{f"level-{level}": card(partial(cards.level, level)) for level in _SEVEN},
    "back": card(cards.back),
    **{f"shape-{shape}": figure(partial(outline, shape)) for shape in SEQUENCES},
    "sun-face": figure(weather.sun),
    "sunset": figure(weather.sunset),
    "rain-cloud": figure(weather.rain),
    "chest": figure(weather.chest),
    "chest-closed": figure(weather.closed_chest),
    "cloud": figure(partial(weather.cloud_bank, False), 400, 160),
    "cloud-laughing": figure(partial(weather.cloud_bank, True), 400, 160),
    **COLLECTION.pieces,
    "puff": figure(scenery.puff),
    "cover": figure(scenery.cover, 800, 600),
    "backdrop": figure(scenery.backdrop, 1600, 1000, crop=True),
}
SPRITE = Sprite("rainbow", PIECES)


def restyled(options: Options) -> Sprite:
    """With the cards of each shape that has an order of its own."""
    own = tuple((shape, colours) for shape, colours in sequences(options).items() if colours != SEQUENCES[shape])
    return _with_orders(own) if own else SPRITE


@lru_cache(maxsize=32)
def _with_orders(orders: tuple[tuple[str, tuple[str, ...]], ...]) -> Sprite:
    return Sprite(SPRITE.name, PIECES, _colour_cards(dict(orders)))


def components(deck: Mapping[str, int]) -> list[Component]:
    """The deck's cards, the treasure and the level cards."""
    return [
        *(Component(name, "back", count) for name, count in deck.items()),
        Component("treasure", "back", 1),
        *(Component(f"level-{level}", "back", 1) for level in _SEVEN),
    ]
