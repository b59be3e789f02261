"""Jellyfish as the catalog meets it."""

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


class Jellyfish:
    name = "jellyfish"
    folder = Path(__file__).parent

    def rules(self) -> "Ruleset":
        from rainbowcards.games.jellyfish.rules.ruleset import RULES

        return RULES

    def tactics(self) -> "Tactics":
        from rainbowcards.games.jellyfish.bots.tactics import TACTICS

        return TACTICS

    def reasons(self) -> "type[Reasons]":
        from rainbowcards.games.jellyfish.bots.reasons import JellyfishReasons

        return JellyfishReasons

    def words(self) -> "type[Words]":
        from rainbowcards.games.jellyfish.text.words import JellyfishWords

        return JellyfishWords

    def art(self) -> "Art":
        from rainbowcards.games.jellyfish.art.notebook import ART

        return ART

    def page(self) -> "Page":
        from rainbowcards.games.jellyfish.page.page import PAGE

        return PAGE

    def terminal(self) -> "TerminalArt":
        from rainbowcards.games.jellyfish.terminal import TERMINAL

        return TERMINAL

    def observations(self) -> "Observations":
        from rainbowcards.games.jellyfish.observations import OBSERVATIONS

        return OBSERVATIONS

    def metrics(self) -> "Metrics":
        from rainbowcards.games.jellyfish.metrics import METRICS

        return METRICS

    def deck_words(self) -> "Vocabulary":
        from rainbowcards.games.jellyfish.deck_words import VOCABULARY

        return VOCABULARY
