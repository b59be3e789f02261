"""The sea creatures that swim into the photographs, one for each game."""

from rainbowcards.art.discoveries import Collection, Discovery, Spot
from rainbowcards.games.jellyfish.art import sea_life
from rainbowcards.games.jellyfish.art.seas import album_sea
from rainbowcards.locale import N_

COLLECTION = Collection(
    discoveries=(
        Discovery("octopus", N_("Octopus"), sea_life.octopus, Spot(385, 565, 200), "bubble 0 2 4 7 4 2 0 -3", "squash"),
        Discovery("turtle", N_("Turtle"), sea_life.turtle, Spot(110, 330, 190), "wood@0.26 -3 0 -3, flute 2>4", "swim"),
        Discovery("crab", N_("Crab"), sea_life.crab, Spot(105, 790, 175), "click@0.07 7 4 . 7 4 . 7 4 7", "sway"),
        Discovery(
            "whale", N_("Whale"), sea_life.whale, Spot(372, 122, 230), "hum@0.32 -3>4 4>2 2>-3, swish 2>9", "swim"
        ),
        Discovery(
            "clownfish", N_("Clownfish"), sea_life.clownfish, Spot(305, 345, 165), "bubble 4 7 4 9, drop 7", "swim"
        ),
        Discovery(
            "mermaid", N_("Mermaid"), sea_life.mermaid, Spot(500, 335, 205), "harp 0 2 4 7, flute 9 11 9>7", "sway"
        ),
        Discovery(
            "pufferfish",
            N_("Pufferfish"),
            sea_life.pufferfish,
            Spot(695, 340, 175),
            "swish@0.18 0>2 2>4 4>7, bubble 7",
            "squash",
        ),
        Discovery(
            "dolphin",
            N_("Dolphin"),
            sea_life.dolphin,
            Spot(135, 118, 205),
            "click@0.04 9 9 9 9 9, chirp@0.09 4>9 9>5 4>11",
            "spin",
        ),
        Discovery("starfish", N_("Starfish"), sea_life.starfish, Spot(300, 800, 160), "bell@0.09 7 9 11 9 14", "spin"),
        Discovery("walrus", N_("Walrus"), sea_life.walrus, Spot(862, 590, 205), "croak@0.15 -3 -3, hum 0>-5", "squash"),
        Discovery(
            "narwhal", N_("Narwhal"), sea_life.narwhal, Spot(865, 118, 205), "flute@0.18 2>7 7>4, bell 14", "swim"
        ),
        Discovery(
            "anglerfish", N_("Lantern fish"), sea_life.anglerfish, Spot(622, 562, 190), "drum 0 0, bell 11+14", "swim"
        ),
        Discovery("squid", N_("Squid"), sea_life.squid, Spot(150, 560, 195), "swish 9>0, bubble 9 7 4 2", "hop"),
        Discovery("seal", N_("Seal"), sea_life.seal, Spot(625, 122, 200), "croak@0.22 2>5 2>5 2>5", "hop"),
        Discovery(
            "lobster", N_("Lobster"), sea_life.lobster, Spot(695, 785, 190), "wood@0.07 7 9 . 7 9, click 4 4 4", "sway"
        ),
        Discovery("ray", N_("Manta ray"), sea_life.ray, Spot(892, 345, 190), "swish@0.26 0>5 5>0, flute 4>7", "swim"),
        Discovery(
            "clam", N_("Pearl oyster"), sea_life.clam, Spot(497, 790, 175), "wood 0 -3, harp 7 9 11 14", "squash"
        ),
        Discovery(
            "snail", N_("Sea snail"), sea_life.snail, Spot(892, 795, 170), "flute@0.3 -3>0 0>2, drop 4", "squash"
        ),
    ),
    draw_scene=album_sea,
    spot=Spot(500, 920, 384),
    entrance="swims",
)
