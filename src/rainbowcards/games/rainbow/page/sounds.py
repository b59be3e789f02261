"""What is heard in Rainbow: its events, and the scenery when it is touched."""

from rainbowcards.art.sounds import CARD_LAID, CARD_MOVED, FANFARE, SHUFFLE, climbing_note, finished_tune
from rainbowcards.engine.notation import Event
from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.page.progress import shape_of
from rainbowcards.games.rainbow.rules.board import RainbowBoard
from rainbowcards.parts.page import Figure, Scenery

SUN = "flute@0.1 0 2 4, bell 7+11"
KNOCK = "wood@0.13 -3 -1 -3 -1"
RAIN = "drop 4 0 5 2 7 1 4 0 2"
TREASURE = "croak -3>2, bell@0.055 14 11 16 9 14 18 11 16 14"
SOUNDS = {
    "draw": CARD_MOVED,
    "take": CARD_MOVED,
    "discard": CARD_LAID,
    "steal": KNOCK,
    "snatch": SUN,
    "yield": CARD_MOVED,
    "shield": SUN,
    "give": CARD_MOVED,
    "rain": RAIN,
    "grab": CARD_MOVED,
    "reshuffle": SHUFFLE,
    "sunset": "flute@0.17 7 4 2 0",
}

SCENERY = Scenery(
    "harp 7 11",
    (
        Figure("sun-face", 91, 32, 15, SUN, "spin"),
        Figure("puff", 9, 31, 19, "flute 4>0", "squash"),
        Figure("puff", 15, 16, 15, "flute 7>4", "squash"),
        Figure("puff", 14, 65, 13, "flute 2>-1", "squash"),
    ),
)


def sound(event: Event, view: View[RainbowBoard]) -> str:
    if event.kind == "claim" and event.seat is not None:
        return finished_tune(view.board.goals[event.seat])
    if event.kind == "win" and event.seat == view.winners[0]:
        return FANFARE
    if _adds_to_rainbow(event, view):
        return climbing_note(len(view.board.best_places), view.board.goal)
    return SOUNDS.get(event.kind, "")


def _adds_to_rainbow(event: Event, view: View[RainbowBoard]) -> bool:
    """Whether the viewer gains a card that their best rainbow lacked. An onlooker has no rainbow."""
    gainers = dict.fromkeys(("draw", "take", "grab"), event.seat) | dict.fromkeys(("yield", "give"), event.target)
    if event.card is None or view.seat is None or gainers.get(event.kind) != view.seat:
        return False
    return shape_of(event.card) == view.board.best_shape and view.hand.count(event.card) == 1
