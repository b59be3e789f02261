"""The photograph that ends a game: the creature that these players built, and the explorers who found it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rainbowcards.art.ending import discovered, mounted, portrait
from rainbowcards.art.motifs import sparkle
from rainbowcards.art.notebook import nested
from rainbowcards.art.palette import coloured_symbol
from rainbowcards.art.sprites import Ending
from rainbowcards.art.svg import WHITE, Point, circle, merged, path, put
from rainbowcards.games.jellyfish.art import creatures
from rainbowcards.games.jellyfish.art.cards import camera, read
from rainbowcards.games.jellyfish.art.discoveries import COLLECTION
from rainbowcards.games.jellyfish.art.pieces import SPRITE
from rainbowcards.games.jellyfish.art.scenery import SAND, water, weed
from rainbowcards.games.jellyfish.art.seas import sea
from rainbowcards.games.jellyfish.art.tentacles import scene, usual_arms

if TYPE_CHECKING:
    from rainbowcards.engine.view import View
    from rainbowcards.games.jellyfish.rules.board import JellyfishBoard

_CORNERS = ((104, 120), (896, 120), (896, 700), (104, 700))
_PLAIN_CORNERS = ((104, 116), (896, 116), (896, 896), (104, 896))
_BUBBLES = ((470, 60, 16), (510, 110, 10), (535, 46, 8), (40, 480, 13), (66, 530, 8), (956, 500, 14), (930, 545, 8))


def last_tips(views: Sequence["View[JellyfishBoard]"]) -> list[str]:
    """A tip for every row: the seat's own, or else the one left in the box that best matches the row's end."""
    own = [view.board.tips[seat] for seat, view in enumerate(views)]
    box = [name.removeprefix("tip ") for name, count in views[0].deck.items() if name.startswith("tip ") and count]
    tips: list[str] = []
    for tip, row in zip(own, views[0].board.rows, strict=True):
        ends_with = set(read(row[-1])[:2]) if row else set()
        left = [each for each in box if each not in own and each not in tips] or box
        tips.append(tip or max(left, key=lambda each: len(ends_with & set(read(each)[:2]))))
    return tips


def _plain_sea(outline: bool) -> str:
    line = 2.4 if outline else 0
    weeds = (weed(x, 985, height, "#38ad8e") for x, height in ((250, 130), (455, 100), (760, 140)))
    return (
        water(1000, 1000)
        + circle(500, 500, 330, WHITE, opacity=0.18)
        + circle(500, 500, 240, WHITE, opacity=0.2)
        + merged(line, *weeds)
        + path("M-9 955Q200 925 420 960T800 955T1009 945V1009H-9Z", SAND, 2 * line)
        + "".join(circle(x, y, r, "#dff6f8", 1.5 * line) for x, y, r in _BUBBLES)
    )


def _explorers(ending: Ending, corners: Sequence[Point], size: int) -> str:
    arms, winners = ending.arms or usual_arms(len(ending.views)), ending.views[0].winners
    return "".join(
        portrait(ending.faces[seat], *corners[arm], size, won=seat in winners) for seat, arm in enumerate(arms)
    )


def teams_rows(board: "JellyfishBoard", arms: Sequence[int]) -> dict[int, tuple[Sequence[str], str | None]]:
    """By arm, a team's finished tentacles with their tips, and then the rows that it had begun, as far as arms last.

    Each has its maker's arm if that is free, or else preferably one that is nobody's.
    """
    assert board.dive is not None
    made: list[tuple[int, Sequence[str], str | None]] = [
        (each.seat, each.cards, each.tip) for each in board.dive.tentacles
    ]
    made += [(seat, row, None) for seat, row in enumerate(board.rows) if row]
    made += [(seat, row, None) for seat, row in enumerate(board.rows) if not row and len(made) < 2]
    by_arm: dict[int, tuple[Sequence[str], str | None]] = {}
    moved = []
    for seat, row, tip in made[:4]:
        if arms[seat] in by_arm:
            moved.append((row, tip))
        else:
            by_arm[arms[seat]] = row, tip
    free = sorted({0, 1, 2, 3} - by_arm.keys(), key=lambda arm: (arm in arms, arm))
    return by_arm | dict(zip(free, moved, strict=False))


def _creature(ending: Ending) -> str:
    board, arms = ending.views[0].board, ending.arms or usual_arms(len(ending.views))
    if board.dive:
        by_arm = teams_rows(board, arms)
    else:
        by_arm = dict(zip(arms, zip(board.rows, last_tips(ending.views), strict=True), strict=True))
    rows, tips = zip(*by_arm.values(), strict=True)
    return scene(rows, list(by_arm), runs=[(0, 0)] * len(rows), goals=[0] * len(rows), tips=tips, look=ending.look)


def _plain_photograph(ending: Ending) -> str:
    """Albums have pictures without a look, which must stay as they are."""
    free_arms = sorted({0, 1, 2, 3} - set(ending.arms or usual_arms(len(ending.views))))
    visitors = (
        put(*_PLAIN_CORNERS[arm], 140, draw(), flip=arm in (1, 2))
        for arm, draw in zip(free_arms, (creatures.school, creatures.rare), strict=False)
    )
    symbols = (
        put(x, 1120, 76, coloured_symbol(colour), turn=8 * (-1) ** i)
        for i, (x, colour) in enumerate(zip((150, 260, 370, 710, 820, 930), creatures.TENTACLE_COLOURS, strict=True))
    )
    caption = "".join(symbols) + put(540, 1116, 150, camera(), turn=-5) + sparkle(626, 1076, 20)
    picture = (
        _plain_sea(ending.outline) + "".join(visitors) + _creature(ending) + _explorers(ending, _PLAIN_CORNERS, 156)
    )
    return mounted(SPRITE, picture, 1000, caption, outline=ending.outline)


def photograph(ending: Ending) -> str:
    if ending.look is None:
        return _plain_photograph(ending)
    picture = (
        sea(ending.look, 4 if ending.outline else 0)
        + nested(_creature(ending), 110, 6, 780, 780)
        + _explorers(ending, _CORNERS, 150)
        + discovered(ending, COLLECTION.spot)
    )
    return mounted(SPRITE, picture, 1120, outline=ending.outline)
