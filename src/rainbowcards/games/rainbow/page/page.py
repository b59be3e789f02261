"""What the pages need of Rainbow, beside its templates and styles."""

from rainbowcards.engine.ruleset import Deck, Options
from rainbowcards.games.rainbow.art.meadow import own_arc
from rainbowcards.games.rainbow.page import progress, sounds
from rainbowcards.games.rainbow.page.lesson import LESSON
from rainbowcards.games.rainbow.page.memory import memory_rows, was_reshuffled
from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.games.rainbow.rules.colours import sequences
from rainbowcards.games.rainbow.rules.rules import SUNSETS
from rainbowcards.games.rainbow.text.words import rounds_left, until_sunset
from rainbowcards.locale import N_
from rainbowcards.parts.page import Animation, Page

ANIMATIONS = {
    "deal": Animation("deck", "hand-{seat}", quick=True),
    "turn-up": Animation("deck", "discards", quick=True),
    "draw": Animation("deck", "hand-{seat}"),
    "take": Animation("discards", "hand-{seat}"),
    "discard": Animation("hand-{seat}", "discards"),
    "steal": Animation(spoken=True, hurts=True),
    "snatch": Animation("hand-{target}", "hand-{seat}", character="sun-face", spoken=True),
    "yield": Animation("hand-{seat}", "hand-{target}", forced=True),
    "shield": Animation(
        "hand-{seat}", "hand-{target}", forced=True, character="sun-face", visits="seat-{seat}", spoken=True
    ),
    "give": Animation("hand-{seat}", "hand-{target}"),
    "rain": Animation("hand-{seat}", character="rain-cloud", spoken=True),
    "grab": Animation("hand-{target}", "hand-{seat}"),
    "rain-over": Animation("seat-{seat}", "discards", quick=True),
    "reshuffle": Animation("discards", "deck", piece="back"),
    "claim": Animation(character="chest-closed"),
    "sunset": Animation(character="sunset", spoken=True),
}

# Asking for too few rainbows gives the fewest that these players can have, which is the short game.
SHORT_GAME = {"rainbows": 3}
FULL_GAME = {"rainbows": len(SHAPES)}
SUNSETS_OFFERED = [10, 20, 40]


def sunset_picked(picked: Options) -> int | None:
    sunset = picked.get("sunset")
    return sunset if type(sunset) is int and sunset in SUNSETS else None


def shapes_in(deck: Deck | None) -> list[str]:
    """The shapes that a deck has, the simplest first. None is the built-in deck."""
    if deck is None:
        return list(SHAPES)
    found = {card.partition("-")[0] for card, copies in deck.items() if copies}
    return [shape for shape in SHAPES if shape in found]


PAGE = Page(
    lesson=LESSON,
    animation=lambda event, _: ANIMATIONS.get(event.kind) or Animation(),
    starter_icon="baby",
    sound=sounds.sound,
    scenery=sounds.SCENERY,
    options=SHORT_GAME,
    first_goal=lambda players: 6 if players > 2 else None,
    house_options=lambda picked, *_: {"sunset": picked["sunset"]} if sunset_picked(picked) else {},
    has_memory_aid=True,
    sparkling=progress.of_best_shape,
    last_word=progress.kind_word,
    spoken_questions={"answer": N_("%(name)s has picked one of your cards. What will you do?")},
    template_names={
        "own_arc": own_arc,
        "shape_of": progress.shape_of,
        "cards_to_lay": progress.cards_to_lay,
        "jumbled": progress.jumbled,
        "KNOCK": sounds.KNOCK,
        "TREASURE": sounds.TREASURE,
        "memory_rows": memory_rows,
        "was_reshuffled": was_reshuffled,
        "sequences": sequences,
        "SHAPES": SHAPES,
        "shapes_in": shapes_in,
        "SUNSET": sounds.SOUNDS["sunset"],
        "rounds_left": rounds_left,
        "until_sunset": until_sunset,
        "sunset_picked": sunset_picked,
        "SUNSETS_OFFERED": SUNSETS_OFFERED,
        "FULL_GAME": FULL_GAME,
        "SHORT_GAME": SHORT_GAME,
    },
)
