"""How far a player's rainbow has come: the cards that help it, and a word for it at the end."""

from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.bots.reasons import can_be_completed
from rainbowcards.games.rainbow.rules.board import RainbowBoard
from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.games.rainbow.rules.colours import sequences
from rainbowcards.locale import N_

NEARLY = {0: N_("A whole rainbow!"), 1: N_("Only one missing!"), 2: N_("Only two missing!")}


def shape_of(card: str) -> str:
    """A sun or rain is a group of its own."""
    return card.partition("-")[0]


def of_best_shape(view: View[RainbowBoard]) -> set[str]:
    in_sight = (*view.hand, view.board.top_discard) if can_be_completed(view, view.board.best_shape) else ()
    return {card for card in in_sight if card and shape_of(card) == view.board.best_shape}


def kind_word(view: View[RainbowBoard]) -> str:
    held, goal = len(view.board.best_places), view.board.goal
    if held < goal and view.seat in view.winners:
        return N_("The nearest rainbow!")
    if nearly := NEARLY.get(max(0, goal - held)):
        return nearly
    if 2 * held > goal:
        return N_("More than halfway!")
    return N_("A lovely start!") if held else N_("Rainbows begin with sun and rain!")


def cards_to_lay(view: View[RainbowBoard], seat: int) -> list[tuple[str, str]]:
    """A seat's rainbow in order, each card with its colour. A champion's may fall short, and is made whole."""
    board = view.board
    shape, held = (board.best_shape, board.best_places) if view.seat == seat else (None, ())
    shape = shape or SHAPES[0]
    colours = sequences(view.options)[shape]
    lacking = [place for place in range(1, len(colours) + 1) if place not in held]
    places = sorted([*held, *lacking[: max(0, board.goals[seat] - len(held))]])
    return [(f"{shape}-{place}", colours[place - 1]) for place in places]


def jumbled(count: int) -> list[int]:
    """An order in which to offer so many cards, the same at each drawing."""
    return [index for index in (2, 5, 0, 6, 3, 1, 4) if index < count]
