"""The sea itself: the backdrop and the cover."""

from rainbowcards.art.svg import WHITE, at, box, circle, ellipse, faded, numbers, path, put, stroke
from rainbowcards.games.jellyfish.art import creatures

DEPTHS = ("#9fe3e6", "#92dce3", "#85d4e0", "#78cbdc", "#6cc2d8", "#61b8d3")
SAND = "#f8e3b0"
CORAL = "M0 0V-90M0-22Q-36-26-36-66M-33-46Q-54-46-56-58M0-40Q32-42 32-78M29-56Q48-54 52-66M0-62Q-15-66-16-80"


def bubble(x: float, y: float, r: float) -> str:
    shine = stroke("M-6-1Q-5-5-1-6", 2, WHITE)
    return at(x, y, circle(0, 0, 10, WHITE, opacity=0.4), shine, scale=r / 10)


def bubbles(*spots: tuple[float, float, float]) -> str:
    return "".join(bubble(*spot) for spot in spots)


def weed(x: float, y: float, height: float, fill: str) -> str:
    """Three blades of seaweed, rooted at (x, y)."""
    blade = path("M-4 0C-16-22 4-34-6-56C-12-72-6-90 4-100C2-82 16-72 11-52C7-34 14-20 4 0Z", fill)
    sides = at(-7, 0, blade, scale=0.7, turn=-20, flip=True) + at(7, 0, blade, scale=0.58, turn=22)
    return at(x, y, blade, sides, scale=height / 100)


def coral(x: float, y: float, height: float, fill: str) -> str:
    return at(x, y, stroke(CORAL, 14, fill), scale=height / 100)


def water(width: int, height: int, depths: tuple[str, ...] = DEPTHS) -> str:
    """Layers of sea, darker with depth, and shafts of sunlight."""
    layers = [box(0, 0, width, height, 0, depths[0])]
    for i, fill in enumerate(depths[1:], 1):
        swell = height / 22 * (-1) ** i
        waves = f"q{numbers(width / 8, swell, width / 4, 0)}" + f"t{numbers(width / 4, 0)}" * 3
        layers.append(path(f"M0 {numbers(height * i / 6.4)}{waves}V{height}H0Z", fill))
    for left, wide in ((0.2, 0.06), (0.42, 0.1), (0.68, 0.05), (0.86, 0.07)):
        shaft = (
            f"M{numbers(width * left)} 0h{numbers(width * wide)}l{numbers(-width * (0.1 + wide / 2), height * 0.8)}Z"
        )
        layers.append(path(shaft, WHITE, opacity=0.13))
    return "".join(layers)


def backdrop() -> str:
    far, near = "#55aecb", "#4bb0b6"
    return (
        water(1600, 1000)
        + path(
            "M0 800Q90 720 200 790Q300 770 380 880Q800 930 1200 880Q1290 760 1400 790Q1500 700 1600 750V1000H0Z", far
        )
        + "".join(weed(x, 970, h, near) for x, h in ((70, 440), (250, 270), (560, 170), (1060, 190), (1520, 480)))
        + coral(400, 960, 150, "#a9aedd")
        + coral(1330, 960, 200, "#c3b0d8")
        + path("M0 930Q200 890 420 935T860 945T1260 930T1600 915V1000H0Z", "#b5dcd2")
        + path("M0 975Q300 945 620 975T1200 972T1600 965V1000H0Z", "#d3e6cd")
        + "".join(ellipse(x, y, r, r / 2, "#9bcac7") for x, y, r in ((180, 950, 24), (218, 960, 13), (930, 962, 17)))
        + faded(
            0.7,
            bubbles((120, 180, 20), (160, 115, 12), (135, 60, 8), (330, 620, 14), (355, 570, 9), (620, 90, 11)),
            bubbles((1440, 250, 24), (1485, 175, 13), (1455, 120, 9), (1250, 660, 15), (1010, 780, 10), (590, 740, 9)),
        )
    )


def cover() -> str:
    return (
        water(800, 600)
        + weed(60, 570, 250, "#38ad8e")
        + weed(745, 570, 220, "#38ad8e")
        + coral(170, 560, 110, "#ff93ad")
        + coral(640, 560, 90, "#b98cf0")
        + path("M0 535Q140 505 300 545T600 540T800 525V600H0Z", SAND)
        + circle(400, 250, 225, WHITE, opacity=0.16)
        + circle(400, 250, 185, WHITE, opacity=0.2)
        + put(400, 280, 480, creatures.jellyfish(), turn=-5)
        + put(115, 140, 185, creatures.shark(), turn=8)
        + put(690, 125, 150, creatures.school(), flip=True)
        + put(690, 325, 140, creatures.rare(), flip=True)
        + put(140, 320, 76, creatures.fish(), turn=-10)
        + put(250, 548, 90, creatures.crab())
        + put(570, 558, 66, creatures.starfish(), turn=14)
        + bubbles((235, 70, 15), (262, 36, 9), (575, 240, 11), (596, 205, 7), (190, 270, 9), (560, 44, 12))
    )
