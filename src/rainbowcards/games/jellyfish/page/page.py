"""What the pages need of Jellyfish, beside its templates and styles."""

from collections.abc import Sequence

from rainbowcards.engine.notation import Event
from rainbowcards.games.jellyfish.art.tentacles import scene
from rainbowcards.games.jellyfish.page.lesson import LESSON
from rainbowcards.games.jellyfish.page.sparkle import continuing
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard
from rainbowcards.games.jellyfish.rules.cards import DECK_NAMES
from rainbowcards.locale import N_
from rainbowcards.parts.page import BUBBLES, CARD_LAID, CARD_MOVED, FANFARE, SPARKLE, Animation, Page, Tune

CHOMP = Tune((-17, -16, -17, -16, -21), 0.11)

ANIMATIONS = {
    "tip": Animation("deck", "tip-{seat}", piece="tip {}", back="tip-back", quick=True),
    "deal": Animation("deck", "hand-{seat}", quick=True),
    "draw": Animation("deck", "hand-{seat}", sound=CARD_MOVED),
    "place": Animation("hand-{seat}", "row-{seat}", sound=CARD_LAID),
    "shark": Animation("row-{target}", character="shark", visits="row-{target}", sound=CHOMP, spoken=True),
    "school": Animation(character="school", visits="seat-{target}", sound=BUBBLES, spoken=True),
    "discard": Animation("hand-{seat}", forced=True, sound=CARD_MOVED),
    "pass": Animation("hand-{seat}", "hand-{target}", sound=CARD_MOVED),
    "finish": Animation("hand-{seat}", "row-{seat}", piece="tip {}", sound=SPARKLE),
    "win": Animation(character="camera", sound=FANFARE),
}
PLACE_RARE = Animation("hand-{seat}", "row-{seat}", character="rare", sound=SPARKLE)


def animation(event: Event) -> Animation:
    if event.kind == "place" and str(event.card).endswith("+rare"):
        return PLACE_RARE
    return ANIMATIONS.get(event.kind, Animation())


def scene_of(board: JellyfishBoard, arms: Sequence[int], playing: bool) -> str:
    """While the game is on, rows end in gaps for the cards that they need. Afterwards, they end in their tips."""
    runs, seats = [(run.start, run.length) for run in board.runs], len(arms)
    if playing:
        return scene(board.rows, arms, runs=runs, goals=board.goals, tips=[None] * seats)
    return scene(board.rows, arms, runs=runs, goals=[0] * seats, tips=board.tips)


PAGE = Page(
    lesson=LESSON,
    animation=animation,
    starter_icon="swim",
    open_hands=True,
    speaks_first=True,
    has_secrets=lambda options: options.get("variant") == "professor",
    has_arms=True,
    sparkling=continuing,
    story=N_("Explorers! Down here lives a creature that nobody has ever photographed."),
    last_word=lambda _: N_("The first photograph of it ever, and every explorer helped!"),
    template_names={"scene_of": scene_of, "DECK_NAMES": DECK_NAMES},
)
