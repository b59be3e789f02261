"""The keepsakes that games bring. Each is drawn in a 100 × 100 box, and those that travel face right."""

from rainbowcards.art.motifs import DETAIL, FINE, cheek, eye, face, laugh, shine
from rainbowcards.art.palette import COLOURS, CREAM, DEEP_GOLD, GOLD
from rainbowcards.art.svg import (
    INK,
    WHITE,
    at,
    both,
    box,
    circle,
    ellipse,
    merged,
    path,
    polygon,
    star,
    stroke,
    tube,
)

RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET = (
    COLOURS[name].fill for name in ("red", "orange", "yellow", "green", "blue", "violet")
)
_PINK, _GLASS, _WOOD, _STEEL = "#ff8fc0", "#d6f1ff", "#c98a52", "#c9d2e6"


def _twinkle(x: float, y: float, r: float, fill: str = WHITE) -> str:
    return path(star(x, y, r, r / 3, 4, 0.1), fill, 1.4)


def _wheel(x: float, y: float, r: float, tyre: str) -> str:
    return circle(x, y, r, tyre, FINE) + circle(x, y, r * 0.42, CREAM, DETAIL)


def _note(x: float, y: float, fill: str) -> str:
    return at(x, y, stroke("M3.4 0V-13q2 4 6 5", 1.8), ellipse(0, 0, 3.8, 3, fill, DETAIL), turn=8)


def kite() -> str:
    bow = "M0 0C-9-10-11 8 0 0C9-10 11 8 0 0Z"
    bows = ((39, 80, 20, VIOLET), (26, 91, 80, _PINK), (12, 81, -30, YELLOW))
    quarters = (("M0-38L-30-8H0Z", RED), ("M0-38L30-8H0Z", BLUE), ("M0 38L-30-8H0Z", GREEN), ("M0 38L30-8H0Z", ORANGE))
    sail = "".join(path(d, fill, FINE) for d, fill in quarters) + circle(0, -6, 16, "#ffec96", FINE) + face(0, -8, 27)
    return (
        stroke("M43 71C40 80 35 91 26 91S12 82 9 72Q7 66 11 62", DETAIL)
        + "".join(at(x, y, path(bow, fill, DETAIL), turn=turn) for x, y, turn, fill in bows)
        + at(60, 38, sail, turn=26)
    )


def balloon() -> str:
    envelope = "M50 4C72 4 85 19 85 35C85 52 68 60 61 70H39C32 60 15 52 15 35C15 19 28 4 50 4Z"
    return (
        both(stroke("M41 72L42 83", DETAIL))
        + path(envelope, RED, FINE)
        + path("M50 4C65 4 76 19 76 35C76 50 63 60 58 70H42C37 60 24 50 24 35C24 19 35 4 50 4Z", ORANGE, DETAIL)
        + path("M50 4C60 6 68 19 68 35C68 50 59 60 55 70H45C41 60 32 50 32 35C32 19 40 6 50 4Z", "#ffec96", DETAIL)
        + box(37, 68, 26, 6, 3, BLUE, FINE)
        + path("M38 84H62L60 94Q59 97 56 97H44Q41 97 40 94Z", _WOOD, FINE)
        + stroke("M46 86v10M54 86v10M40 91H60", 1.1, "#8e5030")
        + box(36, 81, 28, 5, 2.5, "#e6b27a", DETAIL)
        + face(50, 34, 33)
    )


def rocket() -> str:
    hull = "M0-52C16-40 21-20 19 0Q18 14 13 24H-13Q-18 14-19 0C-21-20-16-40 0-52Z"
    ship = (
        path("M-10 28C-16 40-6 48 0 58C6 48 16 40 10 28Z", ORANGE, FINE)
        + path("M-5 29C-8 37-3 41 0 46C3 41 8 37 5 29Z", YELLOW, 1.2)
        + both(path("M-17-2Q-34 8-30 33Q-22 22-12 21Z", RED, FINE), axis=0)
        + box(-10, 22, 20, 8, 2, _STEEL, FINE)
        + path(hull, WHITE, FINE)
        + path("M0-52Q11-44 15.5-31Q0-35-15.5-31Q-11-44 0-52Z", RED, FINE)
        + circle(0, -12, 14.5, BLUE, FINE)
        + circle(0, -12, 11, _GLASS, 1.2)
        + tube("M0 11V27", 3.6, RED, 1.6)
    )
    return (
        at(52, 48, ship, turn=40)
        + face(59.7, 37.5, 21)
        + path(star(20, 20, 11, 5), YELLOW, DETAIL)
        + path(star(85, 80, 8, 3.6), YELLOW, DETAIL)
    )


def aeroplane() -> str:
    body = "M8 44C26 46 40 36 62 36C78 36 88 43 88 54C88 66 76 71 60 71C36 71 14 60 8 44Z"
    plane = (
        path("M42 40L32 19Q38 14 45 18L62 38Z", YELLOW, FINE)
        + path("M9 47L4 25Q10 20 16 25L28 45Z", RED, FINE)
        + stroke("M66 70l2 8", 3)
        + _wheel(68, 81, 6, "#565a87")
        + path("M52 38C54 24 72 24 76 39Z", _GLASS, FINE)
        + path(body, BLUE, FINE)
        + "".join(circle(x, y, 3.2, WHITE, 1.4) for x, y in ((28, 50), (38, 48.5), (48, 47)))
        + path("M36 59L20 80Q26 86 35 83L56 60Q46 56 36 59Z", YELLOW, FINE)
        + ellipse(92, 41, 3.6, 12, CREAM, DETAIL)
        + ellipse(92, 67, 3.6, 12, CREAM, DETAIL)
        + path("M87 48Q98 49 98 54Q98 59 87 60Z", RED, FINE)
        + face(71, 51, 27)
    )
    return at(50, 50, at(-51, -52, plane), turn=-10, scale=0.97)


def butterfly() -> str:
    return (
        both(
            path("M47 56C30 52 12 60 14 76C16 92 40 94 47 66Z", VIOLET, FINE),
            path("M47 50C40 24 22 10 9 16C-2 24 4 46 16 54Q30 61 47 56Z", _PINK, FINE),
            circle(19, 33, 8.5, YELLOW, DETAIL),
            circle(19, 33, 3.4, WHITE, 1.2),
            circle(30, 49, 3.4, WHITE, 1.2),
            circle(28, 74, 6.5, "#84e0ff", DETAIL),
            stroke("M46 26Q45 15 39 11", 1.8),
            circle(38, 10, 3.2, YELLOW, DETAIL),
        )
        + ellipse(50, 64, 6.5, 21, "#ffd98a", FINE)
        + stroke("M44 60q6 3 12 0M44 68q6 3 12 0M45.5 76q4.5 2.5 9 0", 1.3)
        + circle(50, 37, 14, "#ffd98a", FINE)
        + face(50, 36, 24)
    )


def wand() -> str:
    stick = tube("M0 20V68", 5.5, VIOLET, FINE) + stroke("M-2.5 42l5-3M-2.5 52l5-3M-2.5 62l5-3", 1.4)
    ribbons = both(path("M0 28C-10 20-18 26-15 33C-12 39-4 35 0 28Z", _PINK, DETAIL), axis=0)
    head = path(star(0, 0, 37, 19, 5, 0.22), YELLOW, FINE) + face(0, -1, 29)
    return (
        at(58, 36, stick, ribbons, circle(0, 28, 3, _PINK, DETAIL), head, turn=30)
        + _twinkle(16, 22, 11, _PINK)
        + _twinkle(84, 78, 11, "#84e0ff")
        + _twinkle(14, 54, 7)
        + _twinkle(62, 88, 6)
    )


def unicorn() -> str:
    legs = (box(x, 68, 10, 25, 4, WHITE) for x in (26, 56))
    far_legs = (box(x, 68, 9, 22, 4, "#e6e0f7", FINE) for x in (39, 67))
    lock = "M8-7C-2-12-9-4-16-6C-16 6-2 12 10 6Z"
    mane = ((47, 48, -30, BLUE), (49, 39, -20, GREEN), (52, 30, -5, YELLOW), (58, 22, 15, _PINK))
    head = "M54 36C54 22 66 18 76 21C84 24 86 31 92 36C100 44 94 55 83 54C70 54 54 52 54 36Z"
    return (
        path("M27 57C14 44 2 54 6 68Q8 76 3 82C18 86 24 74 22 66Z", _PINK, FINE)
        + stroke("M20 58C10 58 16 72 10 79", 2.6, VIOLET)
        + "".join(far_legs)
        + "".join(at(x, y, path(lock, fill, DETAIL), turn=turn) for x, y, turn, fill in mane)
        + path("M70 21L82 2L80 24Z", GOLD, FINE)
        + stroke("M74 15l6 3M77.5 10l3.5 2", 1.2)
        + merged(
            FINE,
            *legs,
            ellipse(48, 65, 26, 15, WHITE),
            path("M48 54Q54 48 56 38L76 48Q72 56 74 65Z", WHITE),
            path(head, WHITE),
        )
        + "".join(path(f"M{x} 87h10v3q0 3-4 3h-2q-4 0-4-3Z", VIOLET, 1.4) for x in (26, 56))
        + path("M58 27Q53 17 57 11Q66 15 66 23", WHITE, FINE)
        + path("M63 22C66 14 79 16 81 26Q70 31 63 22Z", _PINK, DETAIL)
        + path(star(37, 65, 7, 3.3), YELLOW, 1.2)
        + eye(73, 36, 4)
        + cheek(68, 45, 4.2)
        + circle(90, 42, 1.1, INK)
        + stroke("M80 47q4 4 8 1.5", DETAIL)
    )


def dinosaur() -> str:
    skin = "#6fd26a"
    body = "M46 40C44 58 30 72 5 62C8 80 24 88 44 88H60C74 86 78 68 73 46Z"
    head = "M44 30C44 14 56 8 68 9C84 10 96 18 96 32C96 46 82 50 68 50C54 50 44 44 44 30Z"
    plates = ((55, 11, -30), (45, 23, -70), (43, 39, -85), (38, 54, -55), (27, 63, -25), (15, 65, 0))
    return (
        "".join(
            at(x, y, path(polygon(((-7, 3), (0, -11), (7, 3)), 0.2), ORANGE, DETAIL), turn=turn)
            for x, y, turn in plates
        )
        + path("M60 80V92Q60 95 64 95H74Q79 93 72 88V76Z", "#4cb552", FINE)
        + tube("M72 58q8 0 10 5", 4.4, "#4cb552", 1.9)
        + merged(FINE, path(body, skin), path(head, skin))
        + path("M73.5 52C77 70 73 85 61 87C54 76 58 56 73.5 52Z", "#f4f7b4", 1.2)
        + path("M36 76V91Q36 96 41 96H53Q59 94 52 89Q57 80 52 73", skin, FINE)
        + tube("M53 59q7 1 8 6", 4.4, skin, 1.9)
        + path("M68 35Q80 39 92 35C88 48 72 48 68 35Z", "#8c2f55", DETAIL)
        + path("M73 36.5l2.5 4.5l3-4ZM82 37l3 4l2.5-4.8Z", WHITE, 1)
        + eye(65, 24, 4.6)
        + cheek(58, 35, 4.6)
        + circle(87, 24, 1.2, INK)
        + circle(28, 77, 2.2, "#4cb552")
        + circle(21, 73, 1.5, "#4cb552")
    )


def teddy() -> str:
    fur, pad = "#d99a5b", "#fbe3bd"
    return (
        both(
            circle(29, 14, 10, fur, FINE),
            circle(29, 14, 5, pad, 1.2),
            at(26, 60, ellipse(0, 0, 15, 8, fur, FINE), turn=-25),
        )
        + ellipse(50, 70, 22, 22, fur, FINE)
        + ellipse(50, 74, 12, 12, pad, 1.2)
        + both(circle(28, 85, 11.5, fur, FINE), ellipse(28, 87, 5.5, 5, pad, 1.2))
        + ellipse(50, 32, 26, 22, fur, FINE)
        + ellipse(50, 40, 11, 9, pad, 1.2)
        + both(eye(39, 29, 3.6), cheek(32, 38, 4), path("M50 56L37 50Q34 56 37 63Z", RED, DETAIL))
        + circle(50, 56, 3.6, RED, DETAIL)
        + ellipse(50, 36.5, 3.8, 2.7, INK)
        + stroke("M50 38v3M45 42q2.5 3.5 5-1q2.5 4.5 5 1", DETAIL)
    )


def crown() -> str:
    return (
        path("M22 50C22 22 78 22 78 50Z", "#c23a6b", FINE)
        + path("M17 76L8 30L32 48L50 18L68 48L92 30L83 76Z", GOLD, FINE)
        + both(circle(9, 27, 6, BLUE, FINE))
        + circle(50, 15, 7, RED, FINE)
        + shine("M17 45l4 20")
        + face(50, 56, 42, blush="#ff9273")
        + path("M15 74Q50 81 85 74Q89 81 84 87Q50 95 16 87Q11 81 15 74Z", WHITE, FINE)
        + both(circle(29, 82.5, 3.6, GREEN, 1.4))
        + path("M50 78.5L56 84L50 89.5L44 84Z", VIOLET, 1.4)
    )


def bell() -> str:
    ringing = (
        circle(54, 84, 8.5, DEEP_GOLD, FINE)
        + path("M50 18C68 18 74 32 75 48C76 62 80 68 86 74H14C20 68 24 62 25 48C26 32 32 18 50 18Z", GOLD, FINE)
        + box(11, 72, 78, 9, 4.5, "#ffe27a", FINE)
        + shine("M32 44Q32 34 37 29")
        + face(50, 50, 40, blush="#ff9273")
        + both(path("M50 17C40 2 26 4 27 15C28 27 42 25 50 17Z", RED, FINE), stroke("M44 16l-7-2", 1.2))
        + circle(50, 17, 5, RED, FINE)
    )
    return at(50, 50, at(-50, -49, ringing), turn=10) + stroke(
        "M14 32Q9 40 10 49M6 30Q2 36 2 42M88 44Q93 52 91 60", 1.8
    )


def snow_globe() -> str:
    flakes = ((24, 36), (31, 22), (70, 22), (77, 38), (71, 51), (27, 51), (63, 13))
    return (
        circle(50, 43, 38, "#8fd0fa")
        + path("M19 65Q50 55 81 65A38 38 0 0 1 19 65Z", WHITE, 1.2)
        + "".join(circle(x, y, 2.2, WHITE, 0.8) for x, y in flakes)
        + both(stroke("M40 54L30 44M33 47l-4 1", DETAIL))
        + circle(50, 60, 14, WHITE, DETAIL)
        + circle(50, 38, 12, WHITE, DETAIL)
        + path("M40 46Q50 52 60 46L61 50L59 52L61 61H55L54 53Q45 55 39 50Z", RED, 1.3)
        + box(42.5, 16, 15, 12, 2, "#565a87", DETAIL)
        + tube("M39 28H61", 1.6, "#565a87", 1.2)
        + both(eye(45, 36, 1.9))
        + path("M49 38L58 40.5L49 42Z", ORANGE, 1)
        + stroke("M45.5 43q3 3 7 1.5", 1.2)
        + circle(49, 59, 1.3, INK)
        + circle(49, 65, 1.3, INK)
        + circle(50, 43, 38, "none", FINE)
        + path("M26 76H74L81 92Q82 96 77 96H23Q18 96 19 92Z", VIOLET, FINE)
        + "".join(path(star(x, 86.5, 6, 2.8), YELLOW, 1.1) for x in (34, 50, 66))
    )


def train() -> str:
    return (
        merged(DETAIL, circle(68, 15, 7, WHITE), circle(58, 11, 7, WHITE), circle(49, 13, 5, WHITE))
        + path("M64 46L60 27H78L74 46Z", ORANGE, FINE)
        + box(58, 24, 22, 6, 3, YELLOW, FINE)
        + path("M45 46V42a5.5 5.5 0 0 1 11 0V46Z", YELLOW, FINE)
        + box(34, 44, 50, 30, 6, GREEN, FINE)
        + stroke("M50 45V73M59 45V73", 1.4)
        + box(8, 32, 31, 42, 2, BLUE, FINE)
        + box(15, 39, 17, 15, 4, _GLASS, DETAIL)
        + path("M4 34Q3 25 23 25Q44 25 43 34Z", RED, FINE)
        + path("M80 74H88L97 89H78Z", YELLOW, FINE)
        + box(5, 71, 84, 8, 3, "#565a87", FINE)
        + circle(79, 57, 15.5, CREAM, FINE)
        + face(79, 55.5, 26)
        + _wheel(24, 80, 14, RED)
        + _wheel(51, 85, 9, RED)
        + _wheel(71, 85, 9, RED)
    )


def drum() -> str:
    return (
        path("M14 44V80C14 97 86 97 86 80V44Z", RED, FINE)
        + both(stroke("M15 54L21 82L28 58", 2, CREAM))
        + path("M13 77C16 92 84 92 87 77V83C84 100 16 100 13 83Z", BLUE, FINE)
        + path("M13 42V48C16 64 84 64 87 48V42Z", BLUE, FINE)
        + ellipse(50, 42, 37, 12, CREAM, FINE)
        + both(tube("M10 9L36 33", 3.6, _WOOD, 1.8), circle(39, 35, 6, YELLOW, FINE))
        + face(50, 70, 36, blush="#ffb3b3")
    )


def duck() -> str:
    body = "M7 46C14 52 24 56 42 52H72C88 58 90 74 82 83C74 92 34 93 22 84C10 76 5 60 7 46Z"
    return (
        stroke("M59 13q-2-6-7-7M62 12q0-5 3-8", 1.8)
        + merged(FINE, path(body, YELLOW), circle(61, 34, 22, YELLOW))
        + path("M77 40Q86 43 93 41Q89 52 76 47Z", "#f2771e", DETAIL)
        + path("M76 34Q82 30 86 33Q92 35 97 33Q97 43 76 43Q73 38 76 34Z", ORANGE, FINE)
        + path("M56 64C44 60 36 66 27 62C28 78 48 85 58 74", "#ffc020", FINE)
        + shine("M45 28Q48 19 56 17")
        + eye(66, 30, 4.4)
        + cheek(60, 41, 5, "#ff9273")
        + path("M5 87q7-7 15 0t15 0t15 0t15 0t15 0t15 0Q95 97 84 97H16Q5 97 5 87Z", "#84d4ff", FINE)
    )


def boat() -> str:
    return (
        path("M50 4L67 9L50 15Z", RED, DETAIL)
        + path("M54 17Q80 32 86 59H54Z", WHITE)
        + path("M54 30H70.5Q74 34 77 39H54ZM54 48H82.5Q85 54 86 59H54Z", BLUE, 1.2)
        + path("M54 17Q80 32 86 59H54Z", "none", FINE)
        + path("M46 22Q26 36 16 59H46Z", YELLOW, FINE)
        + tube("M50 5V66", 3.6, _WOOD, 1.4)
        + path("M7 66H93C90 84 78 93 66 93H34C22 93 10 84 7 66Z", RED, FINE)
        + box(4, 63, 92, 6, 3, CREAM, FINE)
        + both(circle(23, 77, 3.6, _GLASS, 1.4))
        + face(50, 78, 35, blush="#ffb3b3")
    )


def trumpet() -> str:
    valves = (tube(f"M{x} 42V66", 3.6, "#ffe27a", 1.7) + box(x - 3.6, 36, 7.2, 4.5, 2, RED, 1.4) for x in (27, 36, 45))
    horn = (
        tube("M30 54C12 54 12 74 28 74H44C60 74 60 58 48 56", 4.4, GOLD, FINE)
        + path("M2 47Q8 48 10 51H46C62 51 72 44 82 29V79C72 64 62 58 46 57H10Q8 60 2 61Z", GOLD, FINE)
        + "".join(valves)
        + ellipse(83, 54, 14, 26, "#ffe27a", FINE)
        + face(83, 52, 24, blush="#ff9273")
    )
    return at(50, 58, at(-50, -54, horn), turn=-16, scale=0.96) + _note(22, 26, _PINK) + _note(46, 19, BLUE)


def fire_engine() -> str:
    rungs = "".join(f"M{x} -4V4" for x in range(7, 52, 8))
    ladder = tube(rungs, 1.4, WHITE, 1.2) + tube("M0-4.5H55M0 4.5H55", 2.2, WHITE, 1.5)
    return (
        box(14, 36, 12, 12, 2, _STEEL, FINE)
        + at(7, 37, ladder, turn=-22)
        + path("M67 35V30a6 6 0 0 1 12 0V35Z", BLUE, FINE)
        + stroke("M73 19V14M82 22l4-4M85 29h5", 1.8)
        + box(4, 46, 54, 32, 4, RED, FINE)
        + path("M55 78V39Q55 34 60 34H80Q86 34 89 42L95 58V78Z", RED, FINE)
        + path("M61 40H79Q82 40 84 45L88 57H61Z", _GLASS, DETAIL)
        + eye(69, 49, 3.4)
        + eye(79, 49, 3.4)
        + laugh(76, 61, 5)
        + box(90, 61, 6, 7, 2.5, YELLOW, DETAIL)
        + circle(42, 59, 8.5, YELLOW, DETAIL)
        + stroke("M42 59a1.6 1.6 0 0 1 3 1a4 4 0 0 1-7 1a5 5 0 0 1 6-6.5", 1.2)
        + box(10, 52, 18, 11, 2, CREAM, DETAIL)
        + box(2, 73, 96, 7, 3.5, _STEEL, FINE)
        + _wheel(24, 82, 11, "#565a87")
        + _wheel(73, 83, 10.5, "#565a87")
    )
