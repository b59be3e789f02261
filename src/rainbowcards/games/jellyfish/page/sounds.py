"""What is heard in Jellyfish: its events, and the scenery when it is touched."""

from rainbowcards.art.sounds import CARD_MOVED, FANFARE, climbing_note, finished_tune
from rainbowcards.engine.notation import Event
from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard
from rainbowcards.parts.page import Figure, Scenery

RARE_SPECIMEN = "harp@0.05 7 9 11 14 11 14"
BUBBLE_OF_AIR = "bubble@0.13 9 4"
PHOTOGRAPH = f"click@0.09 7 2 . ., {FANFARE}"
SOUNDS = {
    "draw": CARD_MOVED,
    "shark": "hum@0.2 -5 -4, drum@0.11 4 2 4",
    "school": "bubble 0 4 2 7 4 9 7 11",
    "discard": CARD_MOVED,
    "pass": CARD_MOVED,
    "surface": "bubble@0.1 -3 0 2 4 7, harp@0.16 4 2 0+4+7",
}

SCENERY = Scenery(
    "bubble 2 6",
    (
        Figure("fish", 19, 7, 8, "bubble 4 7 9", "swim"),
        Figure("fish", 7, 59, 9, "bubble 7 9 11", "swim"),
        Figure("fish", 65, 45, 7, "bubble 9 7 11", "swim"),
        Figure("school", 91, 53, 12, "bubble 0 4 2 7 4 9", "swim"),
        Figure("crab", 36, 94, 10, "click@0.08 4 7 4 7", "hop"),
        Figure("starfish", 94, 94, 8, "harp 4 7 9", "spin"),
    ),
)


def sound(event: Event, view: View[JellyfishBoard]) -> str:
    if event.kind == "turn" and view.board.dive:
        return BUBBLE_OF_AIR
    if event.kind == "win" and event.seat == view.winners[0]:
        return PHOTOGRAPH
    if event.kind not in ("place", "finish"):
        return SOUNDS.get(event.kind, "")
    assert event.seat is not None
    goal = view.board.goals[event.seat]
    if event.kind == "finish":
        return finished_tune(goal)
    note = climbing_note(view.board.runs[event.seat].length, goal)
    return f"{note}, {RARE_SPECIMEN}" if str(event.card).endswith("+rare") else note
