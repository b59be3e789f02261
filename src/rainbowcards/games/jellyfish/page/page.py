"""What the pages need of Jellyfish, beside its templates and styles."""

from collections.abc import Sequence

from rainbowcards.engine.notation import Event
from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.art.tentacles import scene
from rainbowcards.games.jellyfish.page import depths
from rainbowcards.games.jellyfish.page.lesson import LESSON
from rainbowcards.games.jellyfish.page.sounds import BUBBLE_OF_AIR, SCENERY, sound
from rainbowcards.games.jellyfish.page.sparkle import continuing
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard
from rainbowcards.games.jellyfish.rules.cards import DECK_NAMES
from rainbowcards.games.jellyfish.text.words import bubbles_left
from rainbowcards.locale import N_
from rainbowcards.parts.page import Animation, Page

ANIMATIONS = {
    "tip": Animation("deck", "tip-{seat}", piece="tip {}", back="tip-back", quick=True),
    "deal": Animation("deck", "hand-{seat}", quick=True),
    "draw": Animation("deck", "hand-{seat}"),
    "place": Animation("hand-{seat}", "row-{seat}"),
    "shark": Animation("row-{target}", character="shark", visits="row-{target}", spoken=True, hurts=True),
    "school": Animation(character="school", visits="seat-{target}", spoken=True),
    "discard": Animation("hand-{seat}", forced=True),
    "pass": Animation("hand-{seat}", "hand-{target}"),
    "finish": Animation("hand-{seat}", "row-{seat}", piece="tip {}"),
    "win": Animation(character="camera"),
    "surface": Animation(character="boat"),
}
PLACE_RARE = Animation("hand-{seat}", "row-{seat}", character="rare")
EARN_TIP = Animation("hand-{seat}", "earned-tips", piece="tip {}", character="jellyfish", spoken=True)


def animation(event: Event, view: View[JellyfishBoard]) -> Animation:
    if event.kind == "finish" and view.board.dive:
        return EARN_TIP
    if event.kind == "win" and event.seat != view.winners[0]:
        return Animation()  # one photograph has them all
    if event.kind == "place" and str(event.card).endswith("+rare"):
        return PLACE_RARE
    return ANIMATIONS.get(event.kind) or Animation()


def scene_of(board: JellyfishBoard, arms: Sequence[int], playing: bool, look: int | None) -> str:
    """While the game is on, rows end in gaps for the cards that they need. Afterwards, they end in their tips."""
    runs, seats = [(run.start, run.length) for run in board.runs], len(arms)
    if playing:
        return scene(board.rows, arms, runs=runs, goals=board.goals, tips=[None] * seats, look=look)
    return scene(board.rows, arms, runs=runs, goals=[0] * seats, tips=board.tips, look=look)


PAGE = Page(
    lesson=LESSON,
    animation=animation,
    starter_icon="swim",
    sound=sound,
    scenery=SCENERY,
    open_hands=True,
    speaks_first=True,
    house_options=depths.house_options,
    has_secrets=lambda options: options.get("variant") == "professor",
    has_arms=True,
    sparkling=continuing,
    story=N_("Explorers! A new jellyfish is waiting for its photograph."),
    last_word=lambda _: N_("What a photograph! Every explorer helped."),
    template_names={
        "scene": scene,
        "scene_of": scene_of,
        "DECK_NAMES": DECK_NAMES,
        "bubbles_left": bubbles_left,
        "BUBBLE_OF_AIR": BUBBLE_OF_AIR,
        "DEPTHS": depths.DEPTHS,
        "depth_picked": depths.depth_picked,
        "air_for": depths.air_for,
    },
)
