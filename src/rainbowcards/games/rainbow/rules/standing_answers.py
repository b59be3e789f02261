"""Answers to a steal that a player can leave in advance. Each gives None for any other question."""

from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.rules.board import RainbowBoard

YIELD = Move("yield")
SHIELD = Move("shield")


def shield_best_shape(view: View[RainbowBoard]) -> Move | None:
    """Spend a sun on a card that the best shape would miss, so not on a spare copy."""
    if SHIELD not in view.legal_moves():
        return never_shield(view)
    picked = str(view.board.picked)
    is_needed = picked.startswith(f"{view.board.best_shape}-") and view.hand.count(picked) == 1
    return SHIELD if is_needed else YIELD


def never_shield(view: View[RainbowBoard]) -> Move | None:
    return YIELD if YIELD in view.legal_moves() else None
