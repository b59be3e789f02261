"""The sea creatures that games bring. Each is drawn in a 100 × 100 box, and those that swim face right."""

from rainbowcards.art.motifs import DETAIL, FINE, cheek, eye, face, laugh, shine
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.svg import (
    INK,
    WHITE,
    at,
    both,
    circle,
    ellipse,
    merged,
    path,
    ribbon,
    star,
    stroke,
    tube,
)

_SPRAY = "#d6f4ff"
_MOUTH, _TONGUE = "#8c2f55", "#ff7d92"


def _spots(fill: str, *spots: tuple[float, float, float], line: float = 0) -> str:
    return "".join(circle(x, y, r, fill, line) for x, y, r in spots)


def whale() -> str:
    skin, fin = "#4f8fe6", "#3a73cc"
    body = "M96 63C96 42 82 33 64 33C44 33 38 47 32 56C28 61 23 58 22 48H14C10 75 30 90 58 90C83 90 96 81 96 63Z"
    flukes = "M18 52C7 50 3 40 5 32Q14 32 18 40Q23 32 33 33C34 43 28 51 18 52Z"
    spout = (
        "M62 32C61 22 57 19 53 22C45 25 42 13 51 11Q59 10 62 16C60 2 74 2 69 16"
        "Q74 9 81 13C87 18 80 26 75 22C70 20 67 25 66 32Z"
    )
    return (
        path(spout, _SPRAY, DETAIL)
        + merged(FINE, path(body, skin), path(flukes, skin))
        + path("M95.5 70C93 84 80 90 58 90C47 90 38 88 31 84C48 82 58 72 95.5 70Z", "#e3f3ff", 1.2)
        + stroke("M87 72Q85 81 78 87M77 73Q75 82 68 89M67 75Q65 83 58 89", 1.2, "#8fb8e8")
        + path("M52 70Q51 85 37 85Q35 75 41 68", fin, FINE)
        + _spots("#9cc6fa", (50, 46, 2.6), (57, 41, 1.8), (45, 53, 1.7))
        + eye(73, 54, 4.6)
        + cheek(65, 63, 5)
        + laugh(84, 60, 5.5)
    )


def dolphin() -> str:
    skin, fin = "#5cc4ee", "#39a5da"
    body = "M17 74C14 44 32 22 57 22C73 22 83 30 85 41C90 42 97 43 96 48C94 56 76 59 63 57C46 55 32 61 25 76Z"
    flukes = "M21 71C10 70 4 78 4 87Q14 88 20 82Q25 90 36 90C37 81 32 72 21 71Z"
    return (
        path("M36 31Q35 18 27 12Q46 8 55 24Z", fin, FINE)
        + merged(FINE, path(body, skin), path(flukes, skin))
        + path("M96 48C94 56 76 59 63 57C46 55 33 60 26 73C29 54 46 45 62 47Q80 52 96 48Z", "#f0faff")
        + path("M72 47Q83 51 94 48.5Q86 56 78 54Q73 52 72 47Z", _TONGUE, DETAIL)
        + stroke("M70 48q1-2 3.5-2.5", DETAIL)
        + path("M58 51Q58 66 45 70Q41 60 47 50", fin, FINE)
        + shine("M34 39Q41 30 52 28")
        + eye(71, 37, 4.2)
        + cheek(63, 43, 4)
        + _spots(_SPRAY, (62, 80, 4.5), (74, 72, 3), (51, 87, 2.6), line=DETAIL)
    )


def seal() -> str:
    """It balances a ball on its nose."""
    fur, flipper = "#c3cbe0", "#9aa5c6"
    body = "M42 52C40 66 32 74 20 72L15 78C20 90 34 94 54 94C74 94 82 82 79 56Z"
    ball = (
        circle(0, 0, 13, WHITE)
        + path("M0-13A13 13 0 0 0 0 13C-7 6-7-6 0-13Z", "#f2484f", 1.2)
        + path("M0-13A13 13 0 0 1 0 13C7 6 7-6 0-13Z", "#2f9df4", 1.2)
        + circle(0, 0, 13, "none", FINE)
    )
    return (
        path("M21 77Q8 80 3 70Q8 67 13 69Q9 62 13 56Q23 62 21 77Z", flipper, FINE)
        + path("M74 78Q90 82 93 92Q80 97 70 90Z", flipper, FINE)
        + at(61, 16, ball, turn=24)
        + merged(FINE, path(body, fur), ellipse(61, 50, 22, 19.5, fur))
        + ellipse(64, 81, 11, 11, "#eef2fb")
        + _spots(flipper, (33, 81, 2.2), (27, 84, 1.4), (39, 76, 1.5))
        + path("M53 77Q55 93 38 96Q35 86 43 77", flipper, FINE)
        + both(eye(52, 47, 4), cheek(46, 55, 3.6), axis=61)
        + ellipse(61, 62, 3, 3, _TONGUE, 1.2)
        + both(ellipse(56.5, 57.5, 5.2, 4, WHITE, 1.3), stroke("M51 58L38 60M52 60.5L41 66", 1.2), axis=61)
        + ellipse(61, 53.5, 3.4, 2.4, INK)
    )


def narwhal() -> str:
    skin, fin = "#b9a2f5", "#987de6"
    body = "M86 62C86 45 74 38 60 38C42 38 36 52 29 60C25 64 21 61 20 53H13C10 77 28 90 54 90C75 90 86 80 86 62Z"
    flukes = "M16 57C6 55 3 46 4 39Q13 39 16 46Q21 39 30 40C31 49 26 56 16 57Z"
    horn = path("M-6 0L-1-44Q0-46 1-44L6 0Q0 3-6 0Z", "#ffe27a", FINE) + stroke("M-5-6l9-5M-4-16l7-4M-3-26l5.5-3", 1.4)
    return (
        merged(FINE, path(body, skin), path(flukes, skin))
        + path("M85 71C82 84 71 90 54 90C43 90 34 87 27 83C44 82 60 78 85 71Z", "#f3edff")
        + at(71, 44, horn, turn=28)
        + _spots(fin, (49, 48, 2.6), (56, 44, 1.7), (43, 55, 1.9), (51, 55, 1.4))
        + path("M47 72Q46 86 33 86Q31 77 36 70", fin, FINE)
        + face(66, 62, 35)
        + path(star(58, 20, 9, 3, 4, 0.1), WHITE, DETAIL)
        + path(star(92, 36, 6, 2.2, 4, 0.1), WHITE, 1.3)
    )


def turtle() -> str:
    skin, shell, plate = "#a5e07c", "#3aa860", "#6fcf7a"
    return (
        path("M18 60Q8 60 3 69Q13 73 22 67Z", skin, FINE)
        + path("M36 64Q35 82 18 86Q15 72 24 62Z", skin, FINE)
        + merged(FINE, path("M58 50L70 40L84 57Q76 60 72 64Q66 70 56 68Z", skin), ellipse(80, 44, 16, 15, skin))
        + path("M14 60C20 77 60 77 66 60Z", "#ffeeb0", FINE)
        + path("M11 58C10 33 24 22 40 22C56 22 69 34 69 58Z", shell, FINE)
        + path("M33 33H47L52 44L46 54H34L28 44Z", plate, DETAIL)
        + stroke("M33 33L29 25M47 33L51 25M52 44L65 41M28 44L14 41M34 54L33 58M46 54L47 58", DETAIL)
        + tube("M11 59Q40 65 68 59", 4.6, plate, FINE)
        + path("M62 67Q62 88 38 92Q38 76 49 67", skin, FINE)
        + _spots("#7cc45c", (51, 77, 1.8), (46, 83, 1.4), (55, 72, 1.2))
        + face(82, 43, 27)
    )


def mermaid() -> str:
    skin, hair, tail, fin = "#d99a6c", "#e0457b", "#2fc9b8", "#a4f0de"
    return (
        path(
            "M44 5C24 5 19 20 20 32C21 42 12 45 14 54C17 64 32 62 44 56"
            "C56 62 70 60 71 51C72 44 67 42 68 31C69 18 62 5 44 5Z",
            hair,
            FINE,
        )
        + path("M77 77C68 73 66 63 69 56Q78 59 80 67Q87 60 97 63C95 73 87 79 77 77Z", fin, FINE)
        + tube("M37 50Q30 56 27 65", 4.6, skin, 1.8)
        + tube("M51 50Q64 52 72 40", 4.6, skin, 1.8)
        + path("M37 44H51L53 66H35Z", skin, FINE)
        + path("M34 63Q44 68 54 63C55 76 66 82 76 73L81 77C76 92 62 97 50 94C37 91 30 77 34 63Z", tail, FINE)
        + stroke("M38 73q3 4 6 0q3 4 6 0M42 81q3 4 6 0q3 4 6 0M52 88q3 3.5 6 0q3 3.5 6-1", 1.3, "#178f88")
        + path("M35.5 52Q40 49 44 53Q48 49 52.5 52V58Q44 60 35.5 58Z", "#b98cf0", DETAIL)
        + ellipse(44, 30, 18, 16.5, skin, FINE)
        + path("M25 30C22 6 66 4 63 30Q54 26 49 18Q41 28 25 30Z", hair, DETAIL)
        + face(44, 33, 29, blush="#f2707a")
        + path(star(60, 14, 9, 4.4, 5, 0.25), GOLD, DETAIL)
    )


def octopus() -> str:
    skin, back, sucker = "#b374ee", "#9255d6", "#f3d4ff"
    behind = (
        (36 + 54j, 24 + 57j, 13 + 54j, 8 + 45j, 11 + 37j, 17 + 38j),
        (46 + 58j, 45 + 70j, 46 + 80j, 44 + 89j, 39 + 92j),
    )
    front = (
        (38 + 54j, 30 + 66j, 20 + 73j, 10 + 72j, 6 + 65j, 9 + 61j),
        (45 + 54j, 40 + 68j, 35 + 80j, 27 + 88j, 19 + 88j, 17 + 83j),
    )
    return (
        both(*(path(ribbon(arm, 12, 5), back, FINE) for arm in behind))
        + merged(FINE, both(*(path(ribbon(arm, 14, 5), skin) for arm in front)), ellipse(50, 35, 28, 28, skin))
        + both(
            _spots(sucker, (28, 67, 1.7), (21, 71.5, 1.6), (14, 72, 1.4), (37, 75, 1.7), (33, 82, 1.6), (26, 87, 1.3))
        )
        + _spots("#cfa0f8", (58, 16, 3.6), (67, 23, 2.4), (49, 14, 1.8))
        + shine("M29 27Q32 17 41 13")
        + face(50, 40, 50)
    )


def clownfish() -> str:
    skin, fin = "#ff8a2a", "#ffab4d"
    body = "M20 50C28 28 48 23 62 25C82 27 96 40 96 52C96 66 80 77 60 77C42 77 26 68 20 50Z"
    return (
        path("M26 50C20 34 8 30 5 36Q1 50 5 66C9 72 21 66 26 50Z", fin, FINE)
        + path("M30 36Q28 20 42 22Q50 6 70 27Z", fin, FINE)
        + path("M36 68Q34 84 44 82Q50 80 50 74M56 75Q56 90 65 86Q70 82 69 74", fin, FINE)
        + stroke("M9 42l8 4M8 51h9M9 60l8-4M50 18l3 6M57 19l2 5", 1.3)
        + path(body, skin)
        + path("M60 25Q65 25 70 26.8C63 42 63 60 71 75.5Q65 77 60 77C53 60 53 42 60 25Z", WHITE, DETAIL)
        + path("M33 33Q37 29.5 42 27.5C40 40 49 46 44 56Q41 66 43 74Q37 72 33 68.5C30 58 35 46 33 33Z", WHITE, DETAIL)
        + path(body, "none", FINE)
        + path("M59 55C52 47 44 52 46 60C49 68 57 64 59 55Z", fin, DETAIL)
        + eye(80, 45, 5)
        + cheek(74, 56, 4, "#ff5f6d")
        + laugh(86, 56, 5)
    )


def pufferfish() -> str:
    skin, fin = "#ffd84d", "#3fc6c0"
    prickles = "M33 36l-4-2M41 27l-3-3M53 23l-1-4M39 71l-3 3M51 77l-1 4M65 76l2 4M31 47l-4-1"
    return (
        path("M24 52C18 38 7 34 4 39Q1 52 4 65C7 70 18 66 24 52Z", fin, FINE)
        + stroke("M7 45l8 4M7 59l8-4", 1.3)
        + path(star(56, 51, 43, 32, 18, 0.14), "#e8a94a", FINE)
        + circle(56, 51, 34, skin)
        + path("M22.4 56Q56 70 89.6 56A34 34 0 0 1 22.4 56Z", CREAM)
        + circle(56, 51, 34, "none", FINE)
        + stroke(prickles, DETAIL)
        + path("M43 57C36 48 27 53 29 61C32 68 40 66 43 57Z", fin, DETAIL)
        + both(circle(55, 42, 8.6, WHITE, DETAIL), cheek(51, 55, 4.6), axis=66)
        + eye(56.5, 42.5, 5)
        + eye(77.5, 42.5, 5)
        + laugh(67, 55, 6)
    )


def ray() -> str:
    skin = "#5a6fd6"
    wings = (
        "M50 16C64 16 68 26 78 28Q88 30 97 24C98 44 80 52 70 62Q60 74 50 74"
        "Q40 74 30 62C20 52 2 44 3 24Q12 30 22 28C32 26 36 16 50 16Z"
    )
    return (
        path(ribbon((50 + 68j, 49 + 80j, 54 + 91j, 66 + 94j, 76 + 88j, 84 + 90j), 7, 2), skin, FINE)
        + both(ellipse(43, 72, 5, 6, skin, FINE), path("M37 23Q31 11 38 9Q44 10 44 19Z", skin, FINE))
        + path(wings, skin, FINE)
        + path("M50 24C64 24 73 36 70 48C67 60 58 68 50 68C42 68 33 60 30 48C27 36 36 24 50 24Z", "#eef1ff", 1.2)
        + both(_spots("#c3ccff", (12, 35, 2), (21, 36, 2.6), (22, 45, 1.7)), stroke("M40 56l5 1.5M43 61l3.5 1", 1.3))
        + face(50, 40, 38)
    )


def anglerfish() -> str:
    skin, fin = "#3f8f9e", "#6fd3c8"
    return (
        circle(85, 19, 15, "#fff7b0", opacity=0.55)
        + tube("M54 34C54 8 76 2 84 13", 3.6, fin, 1.5)
        + circle(85, 20, 7.5, "#ffe95c", FINE)
        + shine("M81.5 19q.5-3 3-3.5", 1.6)
        + path("M22 62Q14 46 4 46Q8 54 5 62Q8 70 4 78Q15 78 22 62Z", fin, FINE)
        + path("M24 46L23 33L32 36L34 25L44 33Z", fin, FINE)
        + path("M17 62C20 42 34 31 53 31C74 31 87 46 87 63C87 82 72 92 53 92C34 92 20 80 17 62Z", skin, FINE)
        + path("M50 65Q68 70 86 63C84 88 54 90 50 65Z", _MOUTH, DETAIL)
        + path("M60 80Q68 73 76 79Q68 85 60 80Z", _TONGUE)
        + path("M55 66.5l3 6.5l4-5.5ZM66 68l3.5 6.5l3.5-7ZM77 66.5l3.5 5.5l2.5-7.5Z", WHITE, 1.1)
        + path("M40 68C33 60 25 65 27 73C30 80 38 77 40 68Z", fin, DETAIL)
        + _spots(fin, (34, 49, 2.2), (41, 43, 1.6), (29, 56, 1.4))
        + circle(62, 50, 10, WHITE, DETAIL)
        + eye(64, 50, 5.6)
        + cheek(47, 59, 4.4)
    )


def squid() -> str:
    skin, fin = "#ff9cc2", "#ff74a8"
    long_arm = (38 + 64j, 28 + 74j, 17 + 73j, 12 + 64j, 13 + 54j)
    arms = ((41 + 64j, 38 + 76j, 35 + 86j, 28 + 90j), (47 + 64j, 46 + 76j, 46 + 86j, 43 + 93j))
    return (
        path("M50 3Q68 12 78 28Q70 36 50 34Q30 36 22 28Q32 12 50 3Z", fin, FINE)
        + both(path(ribbon(long_arm, 6, 4), fin, FINE), ellipse(13, 51, 5.5, 8, fin, FINE))
        + both(_spots(CREAM, (13, 48, 1.4), (13, 53.5, 1.4)))
        + merged(FINE, both(*(path(ribbon(arm, 8, 4.6), skin) for arm in arms)), ellipse(50, 58, 20, 14, skin))
        + path("M50 6C62 16 70 32 69 46Q50 41 31 46C30 32 38 16 50 6Z", skin, FINE)
        + _spots(fin, (52, 22, 2.6), (58, 32, 3), (47, 33, 2))
        + shine("M38 33Q39 25 44 19", 2.2)
        + face(50, 55, 38, blush="#ff5f8f")
    )


def crab() -> str:
    shell = "#ff5f52"
    claw = "M19 43C2 41 1 20 11 12L18 27L26 13C37 22 34 41 19 43Z"
    legs = ("M26 66Q13 64 8 74", "M28 72Q18 73 15 84", "M34 77Q27 80 27 89", "M28 58Q18 54 19 42", "M42 50V40")
    return (
        both(*(tube(leg, 3.8, shell, 1.8) for leg in legs), path(claw, shell, FINE), shine("M9 24q-1 6 2 10", 2))
        + path("M50 45C68 45 80 54 80 64C80 77 66 83 50 83C34 83 20 77 20 64C20 54 32 45 50 45Z", shell, FINE)
        + path("M30 75Q50 81 70 75Q62 82 50 82Q38 82 30 75Z", "#ffb59c")
        + both(circle(41, 35, 7.5, WHITE, FINE), eye(41.5, 35.5, 4), cheek(33, 63, 5, "#ffb3b3"))
        + laugh(50, 60, 8.5)
    )


def starfish() -> str:
    arm = "M-17-16C-10-22-12-34-6-43C-2-50 7-48 7-40C7-30 10-22 17-16L0 4Z"
    turns = range(0, 360, 72)
    dots = _spots("#ffe9c4", (0.5, -40, 1.8), (-0.8, -33, 2.3), (-0.6, -25, 2.6), line=1)
    return (
        merged(FINE, *(at(50, 53, path(arm, "#ff8f66"), turn=turn) for turn in turns))
        + "".join(at(50, 53, dots, turn=turn) for turn in turns)
        + face(50, 51, 36, blush="#ff5f6d")
    )


def clam() -> str:
    """Open, round its pearl."""
    shell, inside = "#c79af2", "#ffd6ec"
    lid = "M30 68L9 46C1 38 7 27 16 28C15 17 27 11 35 17C39 4 61 4 65 17C73 11 85 17 84 28C93 27 99 38 91 46L70 68Z"
    base = "M8 68C8 84 28 94 50 94C72 94 92 84 92 68Q86 78 76 75Q68 82 59 78Q50 84 41 78Q32 82 24 75Q14 78 8 68Z"
    return (
        path(lid, shell, FINE)
        + at(9, 12, path(lid, inside, 1.4), scale=0.82)
        + both(stroke("M22 35L38 60M38 26L45 52", 1.4, "#e895c4"))
        + ellipse(50, 70, 42, 12, "#ff9cc2", FINE)
        + circle(50, 58, 19, WHITE, FINE)
        + face(50, 57, 31)
        + path(base, shell, FINE)
        + both(stroke("M24 76L30 89M41 79L43 93", 1.4))
        + path(star(70, 38, 8, 2.6, 4, 0.1), "#ffe95c", 1.3)
    )


def lobster() -> str:
    shell, light = "#e8434f", "#ff8577"
    claw = "M17 45C1 41 1 18 11 9L17 26L26 11C36 22 32 43 17 45Z"
    legs = ("M38 56Q27 58 23 66", "M39 62Q31 65 29 73", "M38 50Q22 56 18 44")
    return (
        both(stroke("M46 26Q46 8 35 4", DETAIL), *(tube(leg, 3.6, shell, 1.7) for leg in legs))
        + both(
            path(claw, shell, FINE), shine("M8 22q-1 7 2 12", 2), path("M48 82Q34 83 32 93Q42 98 50 88Z", light, FINE)
        )
        + ellipse(50, 90, 6, 7.5, light, FINE)
        + "".join(ellipse(50, y, half, 6.5, shell, FINE) for y, half in ((79, 9.5), (72, 11.5), (64, 13.5)))
        + path("M50 23C62 23 68 36 67 48C66 58 58 62 50 62C42 62 34 58 33 48C32 36 38 23 50 23Z", shell, FINE)
        + both(circle(42.5, 35, 6.6, WHITE, DETAIL), eye(43, 35.5, 3.7), cheek(39, 47, 3.4, "#ffb3b3"))
        + laugh(50, 46, 6)
    )


def snail() -> str:
    skin, shell = "#ffe08a", "#ff86b0"
    body = "M4 88Q16 78 34 78L62 72C64 62 62 44 79 44C94 44 97 58 94 70C92 84 84 92 70 92H10Q3 92 4 88Z"
    whorl = "M39 53C36 49 42 45 46 50C51 57 43 64 36 62C24 59 24 42 35 37C50 31 63 44 60 59Q58 74 44 80"
    return (
        tube("M74 46L71 31", 3.6, skin, 1.7)
        + tube("M85 46L89 31", 3.6, skin, 1.7)
        + _spots("#5fd6c6", (70.5, 28, 4.4), (89.5, 28, 4.4), line=FINE)
        + path(body, skin, FINE)
        + circle(38, 52, 30, shell, FINE)
        + stroke(whorl, FINE)
        + _spots(
            CREAM, (17, 48, 2.6), (22, 35, 2.2), (34, 29, 2.4), (47, 29, 1.8), (20, 63, 2.2), (31, 72, 2.6), line=1
        )
        + face(80, 61, 26)
    )


def walrus() -> str:
    fur, flipper = "#b9825c", "#96623f"
    return (
        path("M78 82Q84 66 91 60Q94 66 92 71Q98 72 98 77Q92 88 76 90Z", flipper, FINE)
        + path(
            "M46 9C64 9 73 22 74 38C75 52 86 62 86 78C86 90 68 92 46 92"
            "C24 92 10 90 10 76C10 60 17 52 18 38C19 22 28 9 46 9Z",
            fur,
            FINE,
        )
        + ellipse(46, 76, 19, 14, "#dcb088")
        + both(path("M27 72Q30 92 18 95Q8 96 3 92Q12 84 14 72", flipper, FINE), axis=46)
        + stroke("M43 10q-1-5-4-6M48 9q1-4 4-5", DETAIL)
        + ellipse(46, 51, 4.6, 4.4, _TONGUE, DETAIL)
        + both(path("M32 48Q31 64 37 74Q41 62 41 48Z", WHITE, DETAIL), axis=46)
        + both(
            ellipse(36, 43, 11.5, 8.6, "#f6dcb8", DETAIL),
            _spots(INK, (31, 42, 0.9), (36, 45, 0.9), (31.5, 47, 0.9)),
            axis=46,
        )
        + ellipse(46, 36.5, 5, 3.6, INK)
        + both(eye(34, 27, 3.8), cheek(25, 33, 3.4), axis=46)
    )
