"""Sky and hills: the backdrop and the cover."""

from rainbowcards.art.motifs import cloud, face, rainbow, sparkle
from rainbowcards.art.palette import coloured_symbol
from rainbowcards.art.svg import WHITE, around, at, box, circle, ellipse, faded, path, put, stroke
from rainbowcards.games.rainbow.art import weather

SKY = ("#b9e4fb", "#c3e8fc", "#cdecfc", "#d8f0fc", "#e3f4fb", "#eef8f6")


def sky(width: int, height: int, colours: tuple[str, ...] = SKY) -> str:
    layers = (
        path(f"M0 {height * (i + 0.6) / 7:.0f}q{width // 2} {-height // 6} {width} 0V{height}H0Z", fill)
        for i, fill in enumerate(colours[1:], 1)
    )
    return box(0, 0, width, height, 0, colours[0]) + "".join(layers)


def _tree(x: float, y: float, height: float, leaves: str) -> str:
    crown = ellipse(0, -64, 27, 36, leaves) + circle(-18, -46, 18, leaves) + circle(18, -46, 18, leaves)
    return at(x, y, crown, stroke("M0 0V-56M0-30L12-44", 6, "#b79a78"), scale=height / 100)


def _daisies(*spots: tuple[int, int]) -> str:
    daisy = "".join(circle(x, y, 5, WHITE) for x, y in around(0, 0, 7, 5)) + circle(0, 0, 4, "#ffdc6e")
    return "".join(at(x, y, daisy) for x, y in spots)


def puff() -> str:
    return cloud(shade="#eaf5fe", line=0) + faded(0.45, face(48, 55, 34, laughing=False))


def backdrop() -> str:
    return (
        sky(1600, 1000)
        + path("M0 760Q220 640 480 770Q700 700 940 780Q1280 620 1600 750V1000H0Z", "#d2eed3")
        + _tree(1270, 740, 110, "#b0dfb4")
        + _tree(1350, 740, 80, "#b0dfb4")
        + path("M0 830Q300 760 700 860Q1180 770 1600 850V1000H0Z", "#bde6b4")
        + _tree(130, 840, 190, "#9bd69f")
        + _tree(260, 830, 120, "#a6dba4")
        + _tree(1500, 870, 170, "#9bd69f")
        + path("M0 930Q400 880 820 930T1600 910V1000H0Z", "#aadd9f")
        + _daisies((90, 960), (340, 935), (590, 965), (800, 890), (1010, 972), (1220, 880), (1460, 965))
    )


def cover() -> str:
    gifts = (("red", 120, 535), ("orange", 205, 560), ("green", 595, 560), ("violet", 680, 535))
    return (
        sky(800, 600)
        + put(128, 124, 210, weather.sun(), turn=-8)
        + path("M0 450Q160 380 380 460Q600 380 800 440V600H0Z", "#bde6b4")
        + rainbow(400, 430, 310, 24, 5)
        + path("M0 510Q400 430 800 510V600H0Z", "#8fd682")
        + put(690, 112, 170, weather.rain(), turn=5)
        + put(165, 420, 250, cloud(line=2))
        + face(165, 430, 96)
        + put(635, 420, 250, cloud(line=2), flip=True)
        + face(635, 430, 96, laughing=False)
        + ellipse(400, 545, 110, 18, "#72c470")
        + put(400, 455, 225, weather.chest())
        + "".join(put(x, y, 46, coloured_symbol(colour), turn=x % 30 - 12) for colour, x, y in gifts)
        + _daisies((45, 560), (280, 575), (525, 580), (755, 565))
        + sparkle(330, 66, 18, WHITE)
        + sparkle(490, 52, 12, WHITE)
    )
