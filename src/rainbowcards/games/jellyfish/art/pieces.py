"""Every piece of Jellyfish's art, and those that are printed."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations

from rainbowcards.art.drawing import Component, Painter, card, figure
from rainbowcards.art.sprites import Sprite
from rainbowcards.games.jellyfish.art import cards, creatures, dive, looks, scenery
from rainbowcards.games.jellyfish.art.discoveries import COLLECTION

_PAIRS = ["-".join(pair) for pair in combinations(creatures.TENTACLE_COLOURS, 2)]
_CARDS = _PAIRS + [f"{pair}+{encounter}" for encounter in cards.ENCOUNTERS for pair in _PAIRS]

PIECES: dict[str, Painter] = {
    **{name: card(partial(cards.tentacle, name)) for name in _CARDS},
    **{f"tip {pair}": card(partial(cards.tip, pair)) for pair in _PAIRS},
    "back": card(cards.back),
    "tip-back": card(cards.tip_back),
    "start": card(cards.start),
    **{f"body-{arm + 1}": card(partial(cards.body, arm, True)) for arm in range(4)},
    **{f"body-{arm + 1}-empty": card(partial(cards.body, arm, False)) for arm in (2, 3)},
    **{name: figure(draw) for name, (draw, _) in cards.ENCOUNTERS.items()},
    **{f"token-{name}": figure(partial(cards.token, name)) for name in cards.ENCOUNTERS},
    **{f"bell-{players}": figure(partial(creatures.bell, players)) for players in (2, 3, 4)},
    **looks.PIECES,
    **dive.PIECES,
    **COLLECTION.pieces,
    "fish": figure(creatures.fish),
    "crab": figure(creatures.crab),
    "starfish": figure(creatures.starfish),
    "jellyfish": figure(creatures.jellyfish),
    "camera": figure(cards.camera),
    "cover": figure(scenery.cover, 800, 600),
    "backdrop": figure(scenery.backdrop, 1600, 1000, crop=True),
}
SPRITE = Sprite("jellyfish", PIECES)


def components(deck: Mapping[str, int]) -> list[Component]:
    """The deck's cards and tips, the starting-player card, and the body, whose lower cards turn over to hide a fish."""
    return [
        *(Component(name, "tip-back" if name.startswith("tip ") else "back", count) for name, count in deck.items()),
        Component("body-1", "body-1", 1),
        Component("body-2", "body-2", 1),
        Component("body-3", "body-3-empty", 1),
        Component("body-4", "body-4-empty", 1),
        Component("start", "start", 1),
    ]
