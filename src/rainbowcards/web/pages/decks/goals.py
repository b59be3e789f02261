"""The goal that a family's own deck allows."""

from collections.abc import Mapping
from contextlib import suppress

from rainbowcards.engine.errors import GameError
from rainbowcards.engine.limits import MIN_PLAYERS
from rainbowcards.games import catalog


def largest_goal(game: str, deck: Mapping[str, int] | None, players: int) -> int | None:
    """None if the game has no goals, or if no goal lets so many play with that deck."""
    goals = catalog.ruleset(game).goals
    for goal in reversed(goals.values) if goals else ():
        with suppress(GameError):
            catalog.setup(game, {"players": players, "goal": goal}, deck)
            return goal
    return None


def needed_goal(game: str, deck: Mapping[str, int] | None) -> int | None:
    """The largest goal that the deck allows, if two players cannot reach the rulebook's with it."""
    goals, largest = catalog.ruleset(game).goals, largest_goal(game, deck, MIN_PLAYERS)
    return largest if goals and largest and largest < goals.usual(MIN_PLAYERS) else None
