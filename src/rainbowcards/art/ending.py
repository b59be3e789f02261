"""What every game's picture of its ending shares: the frame, and the players."""

import re

from rainbowcards.art.common import COMMON
from rainbowcards.art.discoveries import Spot
from rainbowcards.art.drawing import ROUND, XMLNS
from rainbowcards.art.outline import outlined
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.sprites import Ending, Sprite, placed, self_contained
from rainbowcards.art.svg import WHITE, at, box, circle, path, put

WIDTH, HEIGHT = 1080, 1200
MARGIN = 40

_PAGE_HOOKS = re.compile(r' (?:data-[\w-]+|class|aria-hidden)="[^"]*"')


def portrait(face: str, x: float, y: float, size: float, *, won: bool) -> str:
    """A player's piece of the common sprite, in a ring. A winner wears a crown."""
    crown = path("M-17 0L-22-22L-10-13L0-27L10-13L22-22L17 0Q0 4-17 0Z", GOLD, 2.6)
    return (
        circle(x, y, size * 0.54, WHITE, 4)
        + placed("common", face, (x, y), size)
        + (at(x + size * 0.16, y - size * 0.46, crown, scale=size / 120, turn=18) if won else "")
    )


def mounted(sprite: Sprite, scene: str, height: int, caption: str = "", *, outline: bool) -> str:
    """A standalone SVG document: a scene 1000 wide and this high on a mount, with `caption` drawn over both."""
    window = f'x="{MARGIN}" y="{MARGIN}" width="1000" height="{height}" viewBox="0 0 1000 {height}"'
    body = (
        box(0, 0, WIDTH, HEIGHT, 0, CREAM)
        + f"<svg {window}>{scene}</svg>"
        + box(MARGIN, MARGIN, 1000, height, 4, "none", 5)
        + caption
    )
    whole = self_contained(f"<g {ROUND}>{_PAGE_HOOKS.sub('', body)}</g>", COMMON, sprite)
    return f'<svg {XMLNS} viewBox="0 0 {WIDTH} {HEIGHT}">{outlined(whole) if outline else whole}</svg>'


def discovered(ending: Ending, spot: Spot) -> str:
    return put(*spot, ending.discovery.draw()) if ending.discovery else ""


def group_drawing(ending: Ending) -> str:
    """The players round a trophy, for a game that has no picture of its own."""
    step = 1000 / len(ending.faces)
    players = (
        portrait(face, step * (seat + 0.5), 860, 200, won=seat in ending.views[seat].winners)
        for seat, face in enumerate(ending.faces)
    )
    scene = box(0, 0, 1000, 1120, 0, "#cdecfc") + placed("common", "trophy", (500, 370), 560) + "".join(players)
    return mounted(COMMON, scene, 1120, outline=ending.outline)
