"""The arc: a player's best rainbow so far, with its gaps showing."""

from collections.abc import Collection
from functools import lru_cache

from rainbowcards.art.drawing import ROUND
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sounds import answering
from rainbowcards.art.sprites import address, placed
from rainbowcards.art.svg import INK, WHITE, arch, around, circle, faded, path
from rainbowcards.engine.ruleset import Options
from rainbowcards.games.rainbow.rules.cards import RAINBOW_LENGTH
from rainbowcards.games.rainbow.rules.colours import sequences

_GROUND = 480
_OUTER = 470
_THICKNESS = 336  # of all the bands together
_CHUCKLE = answering("flute@0.12 4 2 4 2", "bob")


def _pale(fill: str) -> str:
    return "#" + bytes(255 - (255 - channel) // 8 for channel in bytes.fromhex(fill[1:])).hex()


def _band(key: str, colour: str | None, index: int, width: int, held: bool) -> str:
    """A gap has no colour if a card of any will fill it."""
    outer = _OUTER - index * width - (0 if held else 5)
    inner = _OUTER - (index + 1) * width + (0 if held else 5)
    ring = f"{arch(500, _GROUND, outer)}h{inner - outer}A{inner} {inner} 0 0 0 {500 - inner} {_GROUND}Z"
    spots = around(500, _GROUND, (outer + inner) / 2, 9)
    if colour and held:
        marks = "".join(placed("common", f"mark-{colour}", spots[i], width - 6) for i in (-1, 0, 1))
        drawn = path(ring, COLOURS[colour].fill, 4) + marks
    else:
        fill, line = (_pale(COLOURS[colour].fill), COLOURS[colour].dark) if colour else (WHITE, INK)
        dots = f'stroke="{line}" stroke-width="4.5" stroke-dasharray="1 12"'
        mark = faded(0.7, placed("common", f"symbol-{colour}", spots[0], 40)) if colour else ""
        drawn = f'<path d="{ring}" fill="{fill}" fill-opacity=".8" {dots}/>{mark}'
    # A band sounds the same held or not, as others may be listening.
    note = answering(f"harp {index}", "swell")
    return f'<g data-key="band-{key}" {note} class="band {"held" if held else "gap"}">{drawn}</g>'


@lru_cache(maxsize=1024)
def _arc(shape: str, colours: tuple[str, ...], places: frozenset[int], goal: int) -> str:
    shown = range(1, RAINBOW_LENGTH + 1) if goal == RAINBOW_LENGTH else sorted(places)
    bands: list[tuple[str, str | None, bool]] = [
        (f"{shape}-{place}", colours[place - 1], place in places) for place in shown
    ]
    bands += [(f"any-{index}", None, False) for index in range(len(bands), goal)]
    width = _THICKNESS // len(bands)
    mood = "cloud-laughing" if len(places) >= goal else "cloud"
    return (
        f'<svg class="arc" viewBox="0 0 1000 540" aria-hidden="true" {ROUND}>'
        + "".join(_band(key, colour, index, width, held) for index, (key, colour, held) in enumerate(bands))
        + "".join(
            f'<use {_CHUCKLE} href="{address("rainbow", mood)}" x="{x}" y="380" width="400" height="160"/>'
            for x in (0, 600)
        )
        + circle(500, 440, 96, WHITE, 4)
        + placed("rainbow", f"shape-{shape}", (500, 436), 130)
        + "</svg>"
    )


def arc(shape: str, places: Collection[int], goal: int, options: Options) -> str:
    """Inline SVG, 1000 × 540, of a shape's rainbow with these places (1 to 7, from the outside in) filled.

    With a smaller goal it has that many bands, so that a rainbow that wins looks whole.
    """
    return _arc(shape, sequences(options)[shape], frozenset(places), goal)
