"""Cards, characters and scenes as SVG, for screen and paper alike."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rainbowcards.art import jellyfish, rainbow
from rainbowcards.art.common.avatars import AVATARS
from rainbowcards.art.drawing import Component, Drawing
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sheets import SHEETS, module, piece, sprite, use

if TYPE_CHECKING:
    from rainbowcards.engine.view import View

__all__ = [
    "AVATARS",
    "COLOURS",
    "SHEETS",
    "Component",
    "Drawing",
    "components",
    "jellyfish",
    "picture",
    "piece",
    "rainbow",
    "sprite",
    "use",
]


def components(game: str, deck: Mapping[str, int]) -> list[Component]:
    """Every card to print for a game with this deck, those that are never dealt included."""
    found: list[Component] = module(game).components(deck)
    return [component for component in found if component.count]


def picture(view: "View") -> str:
    """A standalone SVG document of a view: the board, the viewer's hand, and how many cards each seat holds."""
    document: str = module(view.game).picture(view)
    return document
