"""Sounds, each written as a line of text. The page's `synth.js` makes them, all equally loud.

A sound is phrases with commas between them, such as `"bubble 0 2 4, bell@0.2 7+9 . 11>14"`. A phrase is an instrument,
perhaps `@` and the seconds between its notes, and the notes. A note is a step of the major scale: 0 is the C above
middle C, 7 the next C, and -1 the B below. `+` makes a chord, `>` slides from one note to another, and `.` is a rest.

Struck instruments: bell, harp, wood, drum, bubble, drop, boing, click. Held: flute, hum, croak, chirp, beep, swish.
"""

from typing import Literal

Wiggle = Literal["sway", "squash", "hop", "bob", "swim", "spin", "swell", "ripple"]

CARD_MOVED = "swish 0>3"
CARD_LAID = "wood -3"
SHUFFLE = "click 0 1 0 2 1 3 2 4"
FANFARE = "bell@0.13 4 7 9 11 . 9 7+11+14"
TOP_NOTE = 7

FACES = {
    "avatar-fox": "chirp 0>4 0>4",
    "avatar-owl": "flute@0.3 -1>-2 -3>-4",
    "avatar-frog": "croak 0 2",
    "avatar-bear": "hum -1>-5",
    "avatar-cat": "flute@0.16 4>8 8>3",
    "avatar-rabbit": "boing 2 4",
    "avatar-panda": "hum 2>4 4>2",
    "avatar-penguin": "croak@0.14 7 7 9",
    "bot-random": "boing@0.14 7 0 9",
    "bot-easy": "chirp@0.14 0 2 4",
    "bot-medium": "beep@0.08 0 4 7",
    "bot-hard": "wood@0.1 4 2 4 7",
    "bot-expert": "harp@0.1 0 2 4 7",
    "bot-custom": "click 0 4, beep 2 5",
}
"""What each face says when it is touched."""


def climbing_note(count: int, goal: int) -> str:
    """For a card that makes `count` of the `goal`. Each is a step higher, and the last is the scale's top."""
    return f"bell {TOP_NOTE - max(0, goal - count)}"


def finished_tune(goal: int) -> str:
    """All the climbing notes in turn, and a chord."""
    notes = " ".join(map(str, range(TOP_NOTE - goal + 1, TOP_NOTE)))
    return f"bell@0.09 {notes} 4+7+9"


def answering(sound: str, wiggle: Wiggle) -> str:
    """The attributes by which a part of a drawing answers a touch."""
    return f'data-sound="{sound}" data-wiggle="{wiggle}"'
