import unicodedata

import pytest

from rainbowcards.decks import vocabulary_of
from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.locale import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", catalog.NAMES)
def test_every_card_is_known_by_the_name_that_our_pages_show(game, language):
    for card in catalog.ruleset(game).deck_names:
        shown = words(game, language).card(card)
        apart = unicodedata.normalize("NFD", shown)
        for name in (card, shown, shown.upper(), apart, apart.encode("ascii", "ignore").decode()):
            assert vocabulary_of(game).card(name) == card


@pytest.mark.parametrize(
    ("game", "card", "names"),
    [
        ("jellyfish", "red-blue", "red blue|Blue — Red|RedBlue|red_blue|červenomodrá|modrý a červený|roja/azul"),
        ("jellyfish", "red-blue+shark", "red/blue shark|shark (blue & red)|cervena-modra+zralok|azul-rojo tiburon"),
        ("jellyfish", "orange-purple+school", "violet orange school of fish|fialová oranžová hejno ryb"),
        ("jellyfish", "tip yellow-green", "green-yellow tip|žlutozelený konec|punta amarilla y verde"),
        ("rainbow", "triangle-2", "Triangle 2|triangle2|2 triangle|trojuhelnik 02|Triángulo #2|red triangle"),
        ("rainbow", "sun", "SUN|suns|sun card|sluníčko|carta de sol"),
    ],
)
def test_names_that_people_type(game, card, names):
    assert {vocabulary_of(game).card(name) for name in names.split("|")} == {card}


@pytest.mark.parametrize(
    ("game", "name", "advice"),
    [
        ("jellyfish", "red-red", "two different colours"),
        ("jellyfish", "red-blue-green", "two different colours"),
        ("jellyfish", "red-blue+shark+rare", "with one of"),
        ("jellyfish", "tip red-blue+shark", "with one of"),
        ("jellyfish", "red-blue 2", "alone"),
        ("jellyfish", "red-blue, no shark", "red-blue"),
        ("jellyfish", "?ervená-modrá", 'did you mean "red-blue"?'),
        ("rainbow", "circle-8", 'from "circle-1" to "circle-7"'),
        ("rainbow", "circle 1-7", "a line of its own"),
        ("rainbow", "blue circle 1", 'the blue circle is "circle-5"'),
        ("rainbow", "cirle-3", 'did you mean "circle-3"?'),
        ("rainbow", "level 3", "come with every deck"),
        ("rainbow", "star-1", "the shapes are circle"),
    ],
)
def test_a_name_that_is_no_card_gets_advice(game, name, advice):
    assert vocabulary_of(game).card(name) is None
    assert advice in vocabulary_of(game).complaint(name).partition("card; ")[2]
