"""Rainbow as the catalog meets it."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rainbowcards.art.sprites import Art
    from rainbowcards.engine.ruleset import Ruleset
    from rainbowcards.parts.bots.tactics import Reasons, Tactics
    from rainbowcards.parts.metrics import Metrics
    from rainbowcards.parts.observations import Observations
    from rainbowcards.parts.page import Page
    from rainbowcards.parts.terminal import TerminalArt
    from rainbowcards.parts.vocabulary import Vocabulary
    from rainbowcards.parts.words import Words


class Rainbow:
    name = "rainbow"
    folder = Path(__file__).parent

    def rules(self) -> "Ruleset":
        from rainbowcards.games.rainbow.bots.habits import RULES

        return RULES

    def tactics(self) -> "Tactics":
        from rainbowcards.games.rainbow.bots.tactics import TACTICS

        return TACTICS

    def reasons(self) -> "type[Reasons]":
        from rainbowcards.games.rainbow.bots.reasons import RainbowReasons

        return RainbowReasons

    def words(self) -> "type[Words]":
        from rainbowcards.games.rainbow.text.words import RainbowWords

        return RainbowWords

    def art(self) -> "Art":
        from rainbowcards.games.rainbow.art.notebook import ART

        return ART

    def page(self) -> "Page":
        from rainbowcards.games.rainbow.page.page import PAGE

        return PAGE

    def terminal(self) -> "TerminalArt":
        from rainbowcards.games.rainbow.terminal import TERMINAL

        return TERMINAL

    def observations(self) -> "Observations":
        from rainbowcards.games.rainbow.observations import OBSERVATIONS

        return OBSERVATIONS

    def metrics(self) -> "Metrics":
        from rainbowcards.games.rainbow.metrics import METRICS

        return METRICS

    def deck_words(self) -> "Vocabulary":
        from rainbowcards.games.rainbow.deck_words import VOCABULARY

        return VOCABULARY
