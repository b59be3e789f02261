"""What the pages need of Jellyfish, beside its templates and styles."""

from rainbowcards.engine.notation import Event
from rainbowcards.engine.ruleset import Options
from rainbowcards.games.jellyfish.art.tentacles import scene
from rainbowcards.games.jellyfish.page.lesson import LESSON
from rainbowcards.games.page import Animation, Page

ANIMATIONS = {
    "tip": Animation("deck", "tip-{seat}", piece="tip {}", back="tip-back", quick=True),
    "deal": Animation("deck", "hand-{seat}", quick=True),
    "draw": Animation("deck", "hand-{seat}", sound="card"),
    "place": Animation("hand-{seat}", "row-{seat}", sound="place"),
    "shark": Animation("row-{target}", actor="shark", visits="row-{target}", sound="chomp"),
    "school": Animation(actor="school", visits="seat-{target}", sound="bubbles"),
    "discard": Animation("hand-{seat}", forced=True, sound="card"),
    "pass": Animation("hand-{seat}", "hand-{target}", sound="card"),
    "finish": Animation("hand-{seat}", "row-{seat}", piece="tip {}", sound="sparkle"),
    "win": Animation(actor="photo", visits="seat-{seat}", sound="win"),
}
PLACE_RARE = Animation("hand-{seat}", "row-{seat}", actor="rare", sound="sparkle")

# By variant and players, from `rainbowcards simulate jellyfish --bots medium --games 400 --seed 1`.
MEDIAN_TURNS = {"standard": {2: 6, 3: 4, 4: 4}, "professor": {2: 6, 3: 5, 4: 5}}


def animation(event: Event) -> Animation:
    if event.kind == "place" and str(event.card).endswith("+rare"):
        return PLACE_RARE
    return ANIMATIONS.get(event.kind, Animation())


def median_turns(players: int, options: Options) -> int:
    return MEDIAN_TURNS[options["variant"]][players]


PAGE = Page(
    lesson=LESSON,
    animation=animation,
    median_turns=median_turns,
    starter_icon="swim",
    open_hands=True,
    has_secrets=lambda options: options.get("variant") == "professor",
    has_arms=True,
    template_names={"scene": scene},
)
