"""A game as a PDF, to print and play."""

from collections.abc import Mapping
from typing import Any

from rainbowcards.engine.errors import DeckError, OptionError, quoted, suggestion
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.ruleset import PLAYERS, Deck, Options
from rainbowcards.engine.setup import Setup
from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.locale import LANGUAGES
from rainbowcards.printing.cards import add_card_pages
from rainbowcards.printing.document import Document
from rainbowcards.printing.paper import PAPERS
from rainbowcards.printing.rules import add_rules_page

__all__ = ["PAPERS", "print_and_play"]


def print_and_play(
    game: str,
    *,
    deck: Mapping[str, int] | None = None,
    options: Mapping[str, Any] | None = None,
    paper: str = "a4",
    language: str | None = "en",
    ink_saving: bool = False,
    backs: bool = True,
) -> bytes:
    """A PDF of every component of a game, and then its rules: in `language`, or with None in each language.

    With `backs`, each page of cards is followed by its reverse, for printing on both sides.
    The cards and the rules follow those of the game's `options` that are given, and leave the rest open.
    """
    cards, options, goals, players = _in_play(game, deck, options or {})
    if not isinstance(paper, str) or paper.lower() not in PAPERS:
        raise OptionError(f"{quoted(paper)} is not a paper size here; {suggestion(paper, PAPERS)}")
    wordings = [words(game, each).with_options(options) for each in (LANGUAGES if language is None else [language])]

    art = catalog.parts(game).art()
    document = Document(art.sprite_for(options), PAPERS[paper.lower()], ink_saving=ink_saving, two_sided=backs)
    document.set_title(wordings[0].title)
    document.set_lang(wordings[0].language)
    add_card_pages(document, art.components(cards), wordings)
    for wording in wordings:
        add_rules_page(document, wording, wording.rules_for(cards, options, goals), players)
    return bytes(document.output())


def _in_play(game: str, deck: Deck | None, given: Options) -> tuple[Deck, Options, list[int], range]:
    """The cards; the options given; the goals from the first player on, if those settle them; how many can play."""
    rules = catalog.ruleset(game)
    if not given:
        return rules.checked_deck(deck), {}, [], range(MIN_PLAYERS, MAX_PLAYERS + 1)
    if isinstance(given.get("goal"), list | tuple):
        given = {"players": len(given["goal"]), **given}
    setup = _smallest_setup(game, deck, given)
    copies = dict(zip(rules.deck_names, setup.state[0]["copies"].tolist(), strict=False))
    goals = rules.goals.by_seat(setup.options) if rules.goals and given.keys() & {"goal", "players"} else []
    first = setup.options["first"]
    options = {name: setup.options[name] for name in given}
    players = range(setup.players, given.get("players", MAX_PLAYERS) + 1)
    return {card: count for card, count in copies.items() if count}, options, goals[first:] + goals[:first], players


def _smallest_setup(game: str, deck: Deck | None, options: Options) -> Setup:
    """Some options need more players than the usual two."""
    errors = []
    for players in PLAYERS.values:
        try:
            return catalog.setup(game, {"players": players, **options}, deck)
        except (OptionError, DeckError) as error:
            errors.append(error)
    raise errors[0]
