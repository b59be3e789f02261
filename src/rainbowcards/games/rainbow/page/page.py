"""What the pages need of Rainbow, beside its templates and styles."""

from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.games.page import Animation, Page
from rainbowcards.games.rainbow.art.bands import arc
from rainbowcards.games.rainbow.page.lesson import LESSON
from rainbowcards.games.rainbow.rules.cards import NAMES, SEQUENCES

ANIMATIONS = {
    "deal": Animation("deck", "hand-{seat}", quick=True),
    "turn-up": Animation("deck", "discards", quick=True),
    "draw": Animation("deck", "hand-{seat}", sound="card"),
    "take": Animation("discards", "hand-{seat}", sound="card"),
    "discard": Animation("hand-{seat}", "discards", sound="place"),
    "steal": Animation(sound="tap"),
    "snatch": Animation("hand-{target}", "hand-{seat}", actor="sun-face", sound="sparkle"),
    "yield": Animation("hand-{seat}", "hand-{target}", forced=True, sound="card"),
    "shield": Animation(
        "hand-{seat}", "hand-{target}", forced=True, actor="sun-face", visits="seat-{seat}", sound="sparkle"
    ),
    "give": Animation("hand-{seat}", "hand-{target}", sound="card"),
    "rain": Animation("hand-{seat}", actor="rain-cloud", sound="drops"),
    "grab": Animation("hand-{target}", "hand-{seat}", sound="card"),
    "rain-over": Animation("seat-{seat}", "discards", quick=True),
    "reshuffle": Animation("discards", "deck", piece="back", sound="bubbles"),
    "claim": Animation(actor="chest", visits="seat-{seat}", sound="sparkle"),
    "win": Animation(sound="win"),
}

# Asking for too few rainbows gives the fewest that these players can have, which is the short game.
SHORT_GAME = {"rainbows": 3}

# By rain, open_discard, players and rainbows, from `rainbowcards simulate rainbow --bots medium --games 400 --seed 1`.
MEDIAN_TURNS = {
    ("easy", True): {
        2: {3: 8, 4: 12, 5: 14, 6: 18, 7: 21},
        3: {4: 11, 5: 15, 6: 20, 7: 23},
        4: {5: 18, 6: 20, 7: 22},
    },
    ("easy", False): {
        2: {3: 28, 4: 46, 5: 70, 6: 87, 7: 118},
        3: {4: 35, 5: 58, 6: 92, 7: 138},
        4: {5: 66, 6: 102, 7: 135},
    },
    ("hard", True): {3: {4: 12, 5: 15, 6: 20, 7: 26}, 4: {5: 18, 6: 24, 7: 28}},
    ("hard", False): {3: {4: 53, 5: 79, 6: 117, 7: 168}, 4: {5: 113, 6: 157, 7: 175}},
}


def median_turns(players: int, options: Options) -> int:
    return MEDIAN_TURNS[options["rain"], options["open_discard"]][players][options["rainbows"]]


def whereabouts(view: View) -> list[tuple[str, list[int], bool]]:
    """Each card in play, the seats that the viewer knows to hold it, and whether it was seen to be laid down."""
    knowledge, held = view._knowledge, view.remembered
    return [
        (card, [seat for seat, cards in enumerate(held) if card in cards], bool(knowledge["gone"][number]))
        for number, card in enumerate(NAMES)
        if knowledge["copies"][number]
    ]


PAGE = Page(
    lesson=LESSON,
    animation=lambda event: ANIMATIONS.get(event.kind, Animation()),
    median_turns=median_turns,
    starter_icon="baby",
    options=SHORT_GAME,
    has_memory_aid=True,
    template_names={"arc": arc, "whereabouts": whereabouts, "SEQUENCES": SEQUENCES, "SHORT_GAME": SHORT_GAME},
)
