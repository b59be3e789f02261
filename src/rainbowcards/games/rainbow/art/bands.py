"""The arc at the table: a player's best rainbow so far, with its gaps showing."""

from collections.abc import Iterable
from functools import cache

from rainbowcards.art.drawing import ROUND
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sprites import address, placed
from rainbowcards.art.svg import arch, around, circle, faded, path
from rainbowcards.games.rainbow.rules.colours import SEQUENCES

_GROUND = 480
_OUTER = 470
_BAND = 48


def _pale(fill: str) -> str:
    return "#" + bytes(255 - (255 - channel) // 8 for channel in bytes.fromhex(fill[1:])).hex()


@cache
def _band(shape: str, place: int, held: bool) -> str:
    colour = SEQUENCES[shape][place - 1]
    outer = _OUTER - (place - 1) * _BAND - (0 if held else 5)
    inner = _OUTER - place * _BAND + (0 if held else 5)
    ring = f"{arch(500, _GROUND, outer)}h{inner - outer}A{inner} {inner} 0 0 0 {500 - inner} {_GROUND}Z"
    spots = around(500, _GROUND, (outer + inner) / 2, 9)
    if held:
        marks = "".join(placed("common", f"mark-{colour}", spots[i], 42) for i in (-1, 0, 1))
        drawn = path(ring, COLOURS[colour].fill, 4) + marks
    else:
        dots = f'stroke="{COLOURS[colour].dark}" stroke-width="4.5" stroke-dasharray="1 12"'
        mark = placed("common", f"symbol-{colour}", spots[0], 40)
        drawn = f'<path d="{ring}" fill="{_pale(COLOURS[colour].fill)}" fill-opacity=".8" {dots}/>' + faded(0.7, mark)
    return f'<g data-key="band-{shape}-{place}" class="band {"held" if held else "gap"}">{drawn}</g>'


@cache
def _arc(shape: str, places: frozenset[int]) -> str:
    mood = "cloud-laughing" if len(places) == 7 else "cloud"
    return (
        f'<svg class="arc" viewBox="0 0 1000 540" aria-hidden="true" {ROUND}>'
        + "".join(_band(shape, place, place in places) for place in range(1, 8))
        + "".join(
            f'<use href="{address("rainbow", mood)}" x="{x}" y="380" width="400" height="160"/>' for x in (0, 600)
        )
        + circle(500, 450, 84, "#fff", 4)
        + placed("rainbow", f"shape-{shape}", (500, 446), 112)
        + "</svg>"
    )


def arc(shape: str, places: Iterable[int]) -> str:
    """Inline SVG, 1000 × 540, of a shape's rainbow with these places (1 to 7, from the outside in) filled."""
    return _arc(shape, frozenset(places))
