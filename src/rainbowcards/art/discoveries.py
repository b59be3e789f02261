"""What a finished game brings a device: one more of the game's collection, which lives in a scene of the album."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from rainbowcards.art.drawing import Painter, drawing, figure
from rainbowcards.art.outline import outlined
from rainbowcards.art.sounds import Wiggle
from rainbowcards.art.svg import WHITE, box, put

SCENE_WIDTH, SCENE_HEIGHT = 1000, 900


class Spot(NamedTuple):
    """A square in a larger picture, by its middle."""

    x: float
    y: float
    size: float


@dataclass(frozen=True)
class Discovery:
    name: str  # families have stored it, so it never changes
    title: str  # a message that the page translates
    draw: Callable[[], str]  # in a 100 × 100 box
    spot: Spot  # in the album's scene
    sound: str  # with `wiggle`, how it answers a touch
    wiggle: Wiggle

    @property
    def piece(self) -> str:
        return f"discovery-{self.name}"

    def colouring_page(self) -> str:
        """A standalone SVG document in black lines on white."""
        return outlined(drawing(110, 110, box(0, 0, 110, 110, 0, WHITE), put(55, 55, 100, self.draw())).svg())


@dataclass(frozen=True)
class Collection:
    discoveries: Sequence[Discovery]  # in the order in which they come
    draw_scene: Callable[[float], str]  # the album's scene with nobody in it, given the width of its outlines
    spot: Spot  # in the picture of an ending
    entrance: Literal["swims", "rises"]  # how one comes into that picture

    @cached_property
    def by_name(self) -> dict[str, Discovery]:
        return {discovery.name: discovery for discovery in self.discoveries}

    @property
    def pieces(self) -> dict[str, Painter]:
        """What the game's sprite needs to have."""
        scene = figure(lambda: self.draw_scene(0), SCENE_WIDTH, SCENE_HEIGHT)
        return {"album-scene": scene, **{each.piece: figure(each.draw) for each in self.discoveries}}

    def styles(self, game: str) -> str:
        """The spots as CSS, as a page may have no inline styles."""
        spots = {f'.discoveries [data-discovery="{game} {each.name}"]': each.spot for each in self.discoveries}
        spots[f'.in-picture [data-discovery^="{game} "]'] = self.spot
        return "".join(f"{which}{{--x:{x};--y:{y};--size:{size}}}\n" for which, (x, y, size) in spots.items())

    def colouring_page(self, found: Container[str]) -> str:
        """The scene with those of these names, as a standalone SVG document in black lines on white."""
        figures = (put(*each.spot, each.draw()) for each in self.discoveries if each.name in found)
        frame = box(0, 0, SCENE_WIDTH, SCENE_HEIGHT, 0, "none", 6)
        return outlined(drawing(SCENE_WIDTH, SCENE_HEIGHT, self.draw_scene(3), *figures, frame).svg())
