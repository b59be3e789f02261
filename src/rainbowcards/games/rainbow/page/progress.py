"""How far a player's rainbow has come: the cards that help it, and a word for it at the end."""

from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.bots.reasons import can_be_completed
from rainbowcards.games.rainbow.rules.board import RainbowBoard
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
    if nearly := NEARLY.get(max(0, goal - held)):
        return nearly
    if 2 * held > goal:
        return N_("More than halfway!")
    return N_("A lovely start!") if held else N_("Rainbows begin with sun and rain!")


def cards_to_lay(view: View[RainbowBoard]) -> list[tuple[str, str]]:
    """The collected cards in their rainbow's order, each with its colour."""
    shape = str(view.board.best_shape)
    colours = sequences(view.options)[shape]
    return [(f"{shape}-{place}", colours[place - 1]) for place in view.board.best_places]


def jumbled(count: int) -> list[int]:
    """An order in which to offer so many cards, the same at each drawing."""
    return [index for index in (2, 5, 0, 6, 3, 1, 4) if index < count]
