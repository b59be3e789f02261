"""A game as a PDF, to print and play."""

from collections.abc import Mapping

from rainbowcards.engine.errors import OptionError, quoted, suggestion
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
    paper: str = "a4",
    language: str | None = "en",
    ink_saving: bool = False,
    backs: bool = True,
) -> bytes:
    """A PDF of every component of a game, and then its rules: in `language`, or with None in each language.

    With `backs`, each page of cards is followed by its reverse, for printing on both sides.
    """
    checked = catalog.ruleset(game).checked_deck(deck)
    if not isinstance(paper, str) or paper.lower() not in PAPERS:
        raise OptionError(f"{quoted(paper)} is not a paper size here; {suggestion(paper, PAPERS)}")
    wordings = [words(game, each) for each in (LANGUAGES if language is None else [language])]

    art = catalog.parts(game).art()
    document = Document(art.sprite, PAPERS[paper.lower()], ink_saving=ink_saving, two_sided=backs)
    document.set_title(wordings[0].title)
    document.set_lang(wordings[0].language)
    add_card_pages(document, art.components(checked), wordings)
    for wording in wordings:
        add_rules_page(document, wording)
    return bytes(document.output())
