"""The keepsakes that lie in the treasure, one for each game."""

from rainbowcards.art.discoveries import Collection, Discovery, Spot
from rainbowcards.games.rainbow.art import keepsakes
from rainbowcards.games.rainbow.art.lands import album_land
from rainbowcards.locale import N_

COLLECTION = Collection(
    discoveries=(
        Discovery(
            "unicorn",
            N_("Unicorn"),
            keepsakes.unicorn,
            Spot(140, 570, 200),
            "wood@0.09 2 0 . 2 0, harp 4 7 9 11 14",
            "hop",
        ),
        Discovery(
            "train", N_("Train"), keepsakes.train, Spot(108, 785, 185), "swish@0.13 0 2 0 2, flute@0.28 4+6 4+6", "swim"
        ),
        Discovery("teddy", N_("Teddy bear"), keepsakes.teddy, Spot(620, 575, 185), "hum@0.3 0>2 -1>-3", "squash"),
        Discovery(
            "rocket",
            N_("Rocket"),
            keepsakes.rocket,
            Spot(622, 118, 195),
            "beep@0.2 4 4 4, swish@0.12 -5>0 0>5 5>11",
            "hop",
        ),
        Discovery(
            "dinosaur",
            N_("Dinosaur"),
            keepsakes.dinosaur,
            Spot(378, 575, 200),
            "drum@0.2 -3 -3, croak@0.11 -3>0 0>-2 -2>-6",
            "squash",
        ),
        Discovery(
            "butterfly", N_("Butterfly"), keepsakes.butterfly, Spot(105, 340, 175), "chirp@0.07 2 4 2 5 4 7 5 9", "swim"
        ),
        Discovery("duck", N_("Rubber duck"), keepsakes.duck, Spot(705, 795, 165), "croak@0.2 8>5 8>5, drop 4", "sway"),
        Discovery(
            "fire-engine",
            N_("Fire engine"),
            keepsakes.fire_engine,
            Spot(315, 795, 190),
            "flute@0.22 7 4 7 4 7 4",
            "swim",
        ),
        Discovery(
            "balloon",
            N_("Hot-air balloon"),
            keepsakes.balloon,
            Spot(378, 118, 200),
            "swish 0>2, flute@0.18 0>2 2>4 4>7",
            "hop",
        ),
        Discovery(
            "snow-globe",
            N_("Snow globe"),
            keepsakes.snow_globe,
            Spot(860, 570, 185),
            "bell@0.12 14 11 12 9 11 7",
            "sway",
        ),
        Discovery(
            "crown", N_("Crown"), keepsakes.crown, Spot(500, 338, 165), "beep@0.12 0 0 0 4 . 2 4, bell 7+11", "hop"
        ),
        Discovery(
            "aeroplane",
            N_("Aeroplane"),
            keepsakes.aeroplane,
            Spot(865, 122, 210),
            "croak@0.1 -2 -1 0 1 2 3 4, swish 7>2",
            "spin",
        ),
        Discovery("drum", N_("Drum"), keepsakes.drum, Spot(510, 790, 165), "drum@0.1 2 2 2 . 0 . 2 2 -2", "squash"),
        Discovery(
            "wand",
            N_("Magic wand"),
            keepsakes.wand,
            Spot(892, 340, 175),
            "harp@0.045 0 2 4 7 9 11 14, bell 14+16",
            "spin",
        ),
        Discovery(
            "boat", N_("Sailing boat"), keepsakes.boat, Spot(892, 772, 190), "hum@0.5 -3+0 -3+0, drop 2 4", "sway"
        ),
        Discovery("bell", N_("Bell"), keepsakes.bell, Spot(300, 335, 165), "bell@0.28 9 7 9 7", "sway"),
        Discovery("kite", N_("Kite"), keepsakes.kite, Spot(132, 120, 200), "swish@0.16 0>7 7>2 2>9, chirp 7", "sway"),
        Discovery(
            "trumpet",
            N_("Trumpet"),
            keepsakes.trumpet,
            Spot(700, 332, 180),
            "beep@0.11 -3 0 2 4 . 2, flute 4+7",
            "sway",
        ),
    ),
    draw_scene=album_land,
    spot=Spot(500, 765, 420),
    entrance="rises",
)
