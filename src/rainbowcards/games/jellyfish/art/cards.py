"""Jellyfish's cards. A tentacle meets each side edge at half height, so cards join up either way round."""

from rainbowcards.art.motifs import card_border, card_foot, card_ground, eye, sparkle
from rainbowcards.art.palette import BLUSH, COLOURS, GOLD, symbol
from rainbowcards.art.svg import INK, WHITE, at, circle, ellipse, path, put, stroke, tube
from rainbowcards.games.jellyfish.art import creatures
from rainbowcards.games.jellyfish.art.creatures import JELLY, JELLY_DARK, JELLY_LIGHT
from rainbowcards.games.jellyfish.art.scenery import SAND, bubbles, coral, weed

SEA = "#cdf0f5"
ENCOUNTERS = {
    "shark": (creatures.shark, "#b4c6e6"),
    "school": (creatures.school, "#d3f6df"),
    "rare": (creatures.rare, "#f6dcf7"),
}


def read(name: str) -> tuple[str, str, str]:
    """The two colours and the encounter, if any, in the name of a card or a tip."""
    pair, _, encounter = name.removeprefix("tip ").partition("+")
    first, second = pair.split("-")
    return first, second, encounter


def _seabed(ink_saving: bool) -> str:
    if ink_saving:
        return ""
    return (
        weed(40, 330, 76, "#6fcfae")
        + coral(208, 328, 44, "#ffa9bd")
        + card_foot("M0 320Q60 306 125 322T250 316", SAND)
        + ellipse(112, 335, 9, 4.5, "#e6c98c")
        + ellipse(132, 339, 5, 3, "#e6c98c")
    )


def _edge(d: str) -> str:
    """An outline that stops square at the edge of the card."""
    return f'<g stroke-linecap="butt">{stroke(d, 5)}</g>'


def _mark(colour: str, ink_saving: bool) -> str:
    return symbol(colour, COLOURS[colour].fill if ink_saving else WHITE)


def _strand(outline: str, colour: str, x: float, y: float, ink_saving: bool) -> str:
    strand = path(outline, COLOURS[colour].fill, opacity=0.45 if ink_saving else 1)
    return strand + put(x, y, 66, _mark(colour, ink_saving))


def _both_ways(*parts: str) -> str:
    """The parts, and the same turned half round the middle of the card."""
    return "".join(parts) + at(250, 350, *parts, turn=180)


def tentacle(name: str, ink_saving: bool) -> str:
    """Turned half round, it is the same card with its strands swapped, so a run can stay in one lane."""
    first, second, encounter = read(name)
    wave = "c24 0 36 14 62 14c50 0 76-28 126-28c26 0 38 14 62 14"
    back = "c-24 0-36-14-62-14c-50 0-76 28-126 28c-26 0-38-14-62-14"
    parts = [card_ground(ENCOUNTERS[encounter][1] if encounter else SEA, ink_saving)]
    for top, colour in ((101, first), (175, second)):
        parts.append(_strand(f"M0 {top}{wave}v74{back}Z", colour, 66, top + 51, ink_saving))
        parts.append(put(184, top + 23, 66, _mark(colour, ink_saving), turn=180))
        parts.append(circle(125, top + 37, 9, COLOURS[colour].light))
    parts.append(_edge("".join(f"M0 {y}{wave}" for y in (101, 175, 249))))
    if encounter:
        parts.append(_both_ways(circle(74, 64, 56, WHITE, 4), put(74, 64, 120, ENCOUNTERS[encounter][0]())))
    elif not ink_saving:
        parts.append(_both_ways(bubbles((48, 70, 17), (82, 38, 10))))
    if not ink_saving:
        parts.append(_both_ways(bubbles((210, 48, 12), (188, 24, 7))))
    return "".join(parts)


def tip(name: str, ink_saving: bool) -> str:
    first, second, _ = read(name)
    upper = "M0 101C40 101 70 116 112 112C160 106 186 86 186 44"
    middle = "M0 175C40 175 70 190 116 184C186 174 220 110 186 44"
    lower = "M0 249C40 249 70 264 122 256C240 236 264 96 186 44"
    return (
        card_ground("#fff1c4", ink_saving)
        + _seabed(ink_saving)
        + _strand(f"{upper}C220 110 186 174 116 184C70 190 40 175 0 175Z", first, 82, 149, ink_saving)
        + _strand(f"{middle}C264 96 240 236 122 256C70 264 40 249 0 249Z", second, 82, 222, ink_saving)
        + circle(150, 142, 9, COLOURS[first].light)
        + circle(156, 208, 10, COLOURS[second].light)
        + circle(196, 174, 7, COLOURS[second].light)
        + _edge(upper + middle + lower)
        + circle(186, 44, 13, GOLD, 5)
        + sparkle(136, 44, 17)
        + sparkle(100, 74, 9)
        + sparkle(224, 26, 9)
    )


def back(ink_saving: bool) -> str:
    return (
        card_ground("#2f7fb8", ink_saving)
        + card_border("#8fd6ea")
        + ("" if ink_saving else circle(125, 175, 100, "#4698ca") + circle(125, 175, 82, "#63b2da"))
        + put(125, 178, 130 if ink_saving else 196, creatures.jellyfish())
        + bubbles((48, 56, 14), (76, 36, 8), (204, 62, 9), (202, 296, 14), (174, 316, 8), (46, 290, 9))
    )


def tip_back(ink_saving: bool) -> str:
    return (
        card_ground("#f6b73c", ink_saving)
        + card_border("#ffe7a6")
        + ("" if ink_saving else circle(125, 175, 100, "#fbca5c") + circle(125, 175, 82, "#ffe08f"))
        + put(125, 175, 150, camera())
        + "".join(
            sparkle(x, y, r, "#fff3cf") for x, y, r in ((50, 54, 17), (200, 60, 10), (200, 296, 17), (50, 290, 10))
        )
    )


def camera() -> str:
    return (
        path("M20 32V25H32V32Z", COLOURS["red"].fill, 2.6)
        + path("M16 31H36L41 22H61L66 31H84Q92 31 92 39V72Q92 80 84 80H16Q8 80 8 72V39Q8 31 16 31Z", "#52c4c9", 2.6)
        + circle(51, 55, 19, WHITE, 2.6)
        + eye(51, 55, 10.5)
        + circle(81, 41, 4, GOLD, 2)
    )


def start(ink_saving: bool) -> str:
    """A diver, for whoever last swam in the sea."""
    diver = (
        stroke("M72 66Q86 64 85 48V16", 9)
        + stroke("M72 66Q86 64 85 48V16", 4.6, "#ff9330")
        + circle(48, 50, 30, "#f4bf94", 2.4)
        + path("M18 47C14 12 82 12 78 47Q66 36 62 30Q40 40 18 47Z", "#6b4438", 2.4)
        + path("M32 38H64Q74 38 74 49Q74 61 62 61Q54 61 48 55Q42 61 34 61Q22 61 22 49Q22 38 32 38Z", GOLD, 2.4)
        + path("M33 42H63Q70 42 70 49Q70 57 62 57Q55 57 48 50Q41 57 34 57Q26 57 26 49Q26 42 33 42Z", "#e2f8ff", 1.4)
        + eye(36, 49, 3.8)
        + eye(60, 49, 3.8)
        + stroke("M41 66Q48 73 55 66", 2.2)
    )
    swell = "M0 232q21 20 42 0q21 20 41 0q21 20 42 0q21 20 42 0q20 20 41 0q21 20 42 0"
    return (
        card_ground("#fff1c4", ink_saving)
        + ellipse(122, 246, 68, 36, "#f4bf94", 5)
        + put(126, 156, 230, diver)
        + card_foot(swell, WHITE if ink_saving else "#62bfe6")
        + _edge(swell)
        + path("M70 284H136V266L182 296L136 326V308H70Z", WHITE, 5)
        + sparkle(40, 46, 18)
        + sparkle(78, 28, 9)
    )


def body(arm: int, with_fish: bool, ink_saving: bool) -> str:
    """A quarter of the jellyfish, clockwise from the top left. The right quarters mirror the left."""
    if arm < 2:
        reach = "M0 101C50 101 50 190 130 230L90 320C50 300 40 249 0 249"
        dome = "M36 350C40 220 130 130 250 130"
        quarter = (
            path(f"{dome}V350Z", WHITE if ink_saving else JELLY)
            + ("" if ink_saving else path("M62 334C76 226 150 154 250 154V306Q150 306 62 334Z", JELLY_LIGHT))
            + _edge(dome)
            + "".join(circle(x, y, r, JELLY_DARK) for x, y, r in ((140, 264, 17), (196, 208, 13), (214, 268, 9)))
        )
    else:
        reach = "M0 101C30 101 60 90 90 70L140 170C80 200 50 249 0 249"
        dome = "M36 0C34 50 34 100 60 130Q100 166 250 166"
        frill = "M56 122C22 166 76 200 104 176C110 222 174 226 186 192C198 218 230 222 250 222"
        mouth = "M250 62Q232 62 216 58C216 92 234 104 250 104"
        quarter = (
            tube("M214 200C232 250 196 276 214 318M156 200C168 240 140 260 150 286", 13, JELLY, 4.5)
            + path(f"{frill}V130Z", JELLY_LIGHT if ink_saving else JELLY_DARK)
            + _edge(frill)
            + path(f"{dome}V0Z", WHITE if ink_saving else JELLY)
            + _edge(dome)
            + ellipse(126, 68, 26, 17, BLUSH, opacity=0.75)
            + eye(172, 32, 21)
            + path(f"{mouth}Z", INK)
            + path("M250 82Q236 82 229 92Q238 100 250 100Z", "#ff7d92")
        )
    side = path(f"{reach}Z", JELLY_LIGHT if ink_saving else JELLY_DARK) + _edge(reach) + quarter
    if with_fish:
        side += put(100, 66, 108, creatures.fish()) if arm < 2 else put(76, 294, 108, creatures.fish())
    return card_ground(SEA, ink_saving) + (at(250, 0, side, flip=True) if arm in (1, 2) else side)


def token(encounter: str) -> str:
    """An encounter's creature in a bubble, to stand out on a tentacle of any colours."""
    return circle(50, 50, 42, WHITE, 3.5) + put(50, 50, 98, ENCOUNTERS[encounter][0]())
