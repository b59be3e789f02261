"""Cards, characters and scenes as SVG, for screen and paper alike."""

from collections.abc import Mapping

from rainbowcards.art import jellyfish, rainbow
from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.art.drawing import Component, Drawing
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sheets import SHEETS, module, piece, sprite, use

__all__ = [
    "AVATARS",
    "COLOURS",
    "SHEETS",
    "Component",
    "Drawing",
    "components",
    "jellyfish",
    "piece",
    "rainbow",
    "sprite",
    "use",
]


def components(game: str, deck: Mapping[str, int]) -> list[Component]:
    """Every card to print for a game with this deck, those that are never dealt included."""
    found: list[Component] = module(game).components(deck)
    return [component for component in found if component.count]
