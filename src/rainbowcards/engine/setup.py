"""A game with its options and deck, checked and ready to start any number of times."""

from collections.abc import Callable, Mapping
from typing import Any

from rainbowcards.engine.memory import ONLOOKER
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.state import NO_CARD, NOBODY


class Setup:
    """The only way into compiled code, which checks nothing itself. It never changes, so games can share one."""

    def __init__(
        self,
        rules: Ruleset,
        options: Mapping[str, object],
        deck: object,
        *,
        draw_view: Callable[[Any], str],
        sample: Callable[[Any, int | None], Any],
    ) -> None:
        self.rules = rules
        self.draw_view = draw_view
        """Draws a view as SVG, for a notebook."""
        self.sample = sample
        """Deals a game that fits a view, from a seed."""
        self.options = rules.checked_options(options)
        self.deck = rules.checked_deck(deck)
        self.players: int = self.options["players"]

        self.state = rules.state.array()
        """One state, before the first chance outcome."""
        state = self.state[0]
        state.players = self.players
        state.first = state.turn = self.options["first"]
        state.target = NOBODY
        if rules.goals:
            state.goals[: self.players] = rules.goals.by_seat(self.options)
        rules.prepare(state, self.options, self.deck)
        self.is_cooperative = bool(state.together)
        """Whether all seats win together, or else nobody does."""

        self.knowledge = rules.knowledge.array(ONLOOKER + 1)
        """What each seat, and last the onlooker, knows at that point."""
        self.knowledge["viewer"] = range(ONLOOKER + 1)
        self.knowledge["last_card"] = NO_CARD

    def __deepcopy__(self, memo: dict[int, Any]) -> "Setup":
        return self
