"""Recognising a card by its words, in any order, language, letter case and punctuation.

What the words are, and which of them make a card, is in each game's `deck_words`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from typing import Any

from rainbowcards.engine.errors import quoted

LONGEST_NAME = 100
MAX_MISTYPED = 3  # words in a name that is still taken for a card
# A picture such as 🦈 is a word, and an unknown one: dropping it like punctuation could change the card.
_WORD = re.compile(r"[^\W\d_]+|\d+|[%$€£\u2600-\u27bf\u2b00-\u2bff\ufffd-\U0010ffff]")
_FILLERS = "a an and the of with card cards s se z ze karta karty y e con de del el la un una carta cartas"


class NoCard(Exception):  # noqa: N818 - callers expect it, as they do StopIteration
    """Words that make no card. The message says what to write instead."""


@lru_cache(maxsize=4096)
def _short_words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return tuple(_WORD.findall("".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))))


def words_of(text: str) -> tuple[str, ...]:
    """The words and numbers of a name, in lower case and without accents. A long text is no name, and has none."""
    text = " ".join(text.split())
    return _short_words(text) if len(text) <= LONGEST_NAME else ()


def key(text: str) -> str:
    return " ".join(words_of(text))


def phrases(listing: str) -> frozenset[str]:
    """The keys of a list with commas."""
    return frozenset(key(phrase) for phrase in listing.split(","))


def czech(*stems: str) -> str:
    """An adjective in each gender and case, and as the first half of a compound."""
    return " ".join(stem + end for stem in stems for end in ("ý", "á", "é", "í", "ou", "o", "ým", "ého", "ých"))


def spanish(*stems: str) -> str:
    """An adjective in each gender and number."""
    return " ".join(stem + end for stem in stems for end in ("o", "a", "os", "as"))


COLOUR_WORDS = {
    "red": f"red {czech('červen', 'rud')} {spanish('roj', 'colorad')}",
    "orange": f"orange {czech('oranžov')} naranja naranjas {spanish('anaranjad')}",
    "yellow": f"yellow {czech('žlut')} {spanish('amarill')}",
    "green": f"green {czech('zelen')} verde verdes",
    "blue": f"blue {czech('modr')} azul azules",
}
PURPLE_WORDS = f"purple violet {czech('fialov')} violeta violetas púrpura lila {spanish('morad')}"


@dataclass(frozen=True)
class OptionWords:
    """How the cards' names carry a ruleset's `deck_options`."""

    compose: Callable[[Mapping[str, Any] | None, frozenset[str]], str]  # under these options; with None, under any
    options: Callable[[Iterable[frozenset[str]], list[str]], dict[str, Any]]  # (each card's terms, notes to add to)
    listing: Callable[[Mapping[str, int], Mapping[str, Any]], Mapping[str, int]]  # (deck, options): names to write


@dataclass(frozen=True, eq=False)
class Vocabulary:
    title: str
    example: str
    spellings: Mapping[str, str]  # for each term, the words that mean it; the term "" is for words that add nothing
    idioms: Mapping[str, str]  # keys of several words, and what to read in their place
    compose: Callable[[frozenset[str]], str]  # the card that terms and numbers make; raises NoCard
    part_headings: frozenset[str]  # of columns that hold a part of a card's name
    extras: tuple[str, ...] = ()  # words for the cards that a deck's total may leave out
    option_words: OptionWords | None = None
    other_games: Mapping[str, "Vocabulary"] = field(default_factory=dict)  # to tell whose a stray card is

    def under(self, options: Mapping[str, Any] | None) -> "Vocabulary":
        """For cards that look as these options say; with None, as any options could."""
        if self.option_words is None or options == {}:
            return self
        return replace(self, compose=partial(self.option_words.compose, options))

    @cached_property
    def dictionary(self) -> dict[str, str]:
        listed = {word: term for term, words in self.spellings.items() for word in words.split()}
        return dict.fromkeys(_FILLERS.split(), "") | {key(word): term for word, term in listed.items()}

    @cached_property
    def _compound_part(self) -> re.Pattern[str]:
        parts = sorted((word for word, term in self.dictionary.items() if term), key=len, reverse=True)
        return re.compile("|".join(parts))

    def _meaning(self, word: str) -> list[str] | None:
        if word.isdecimal():
            return [str(int(word))]
        if word in self.dictionary:
            return [self.dictionary[word]]
        parts = self._compound_part.findall(word)
        return [self.dictionary[part] for part in parts] if "".join(parts) == word else None

    def _guess(self, word: str) -> list[str] | None:
        """The term that a mistyped word means. Comparing it with every known word would take a millisecond."""
        letters = set(word)
        close = [known for known in self.dictionary if len(letters.symmetric_difference(known)) <= 3]
        return [self.dictionary[near] for near in get_close_matches(word, close, n=1, cutoff=0.66)] or None

    @lru_cache(maxsize=4096)  # noqa: B019 - a vocabulary lasts as long as the program
    def _terms(self, words: tuple[str, ...], guesses: int) -> frozenset[str] | None:
        text = f" {' '.join(words)} "
        for idiom, reading in self.idioms.items():
            text = text.replace(f" {idiom} ", f" {reading} ")
        meanings = {word: self._meaning(word) for word in text.split()}
        if [*meanings.values()].count(None) > guesses:
            return None
        found = [meaning or self._guess(word) for word, meaning in meanings.items()]
        return None if None in found else frozenset(term for meaning in found for term in meaning or () if term)

    def terms(self, name: str, *, guessing: bool = False) -> frozenset[str] | None:
        """What a name's words mean, or None if one is unknown or has been cut off."""
        return None if name.endswith("+") and not guessing else self._terms(words_of(name), MAX_MISTYPED * guessing)

    def card(self, name: str, *, guessing: bool = False) -> str | None:
        """The card's name in a deck. `guessing` forgives typing mistakes, and is only for suggestions."""
        terms = self.terms(name, guessing=guessing)
        try:
            return self.compose(terms) if terms else None
        except NoCard:
            return None

    def contradicts(self, card: str, remark: str) -> bool:
        """Whether a remark cannot be true of a card, and fits another: "rare" said of `red-blue+shark`."""
        words = words_of(card)
        others = (" ".join([*words[:at], *words[at + 1 :], remark]) for at in range(len(words)))
        return not self.under(None).card(f"{card} {remark}") and any(map(self.card, [remark, *others]))

    def complaint(self, name: str) -> str:
        """Why a name is no card, and what would be one."""
        fault = f"{quoted(name)} is not a {self.title} card"
        for game, vocabulary in self.other_games.items():
            if vocabulary.card(name):
                return f'{fault}; it belongs to the game "{game}"'
        try:
            return f'{fault}; did you mean "{self.compose(self.terms(name, guessing=True) or frozenset())}"?'
        except NoCard as advice:
            is_garbled = not name.isascii() and self.terms(name) is None
            return f"{fault}; {advice}" + (". If its letters look wrong, save the file as UTF-8" if is_garbled else "")
