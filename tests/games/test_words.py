"""Everything that can happen in a game can be said, in each language."""

from dataclasses import replace
from functools import cache

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import NAMES, ruleset, words
from rainbowcards.locale import LANGUAGES
from rainbowcards.web.rendering.templates import sprite_named
from tests.games import recorded
from tests.games.profiles import PROFILES

PEOPLE = ["Ana", "Ben", "%(name)s <b>", "Dan"]
every_game_and_language = pytest.mark.parametrize(
    ("name", "language"), [(name, language) for name in NAMES for language in LANGUAGES]
)


def start(record):
    return rc.new_game(record["game"], chance=record["chance"], **record["options"])


@cache
def examples(name):
    """From the recorded games: a view for each phase and kind of viewer, and every distinct event."""
    views, events = {}, set()
    for case in (case for file in PROFILES[name].conformance for case in recorded.cases(file)):
        game = start(case["record"])
        for move in [*case["record"]["moves"], None]:
            for seat in (game.seat, None):
                view = game.view(seat)
                verbs = frozenset(move.verb for move in view.legal_moves())
                views[view.phase, seat is None, verbs, () if move else tuple(case["covers"])] = view
            if move:
                game.play(move)
        events |= set(game.view(0).events)
    return list(views.values()), events


def is_sentence(text):
    return text[-1] in ".!?" and "%" not in text.replace(PEOPLE[2], "") and "  " not in text


@every_game_and_language
def test_every_event_is_told_or_left_out_on_purpose(name, language):
    said, (_, events) = words(name, language), examples(name)
    assert {event.kind for event in events} == set(ruleset(name).notation.kinds.values())
    for event in {*events, *(replace(event, card=None) for event in events)}:  # speech leaves the card out
        for viewer in (0, None):
            sentence = said.event(event, PEOPLE, viewer)
            assert is_sentence(sentence) if sentence else event.kind in ("deal", "tip", "turn", "pick")
            if sentence and viewer is not None and event.seat == viewer and event.kind != "pick":
                assert PEOPLE[viewer] not in sentence


@every_game_and_language
def test_every_question_is_asked_and_its_moves_have_different_labels(name, language):
    said, (views, _) = words(name, language), examples(name)
    assert {view.phase for view in views} == {*said.QUESTIONS, "over"}
    for view in views:
        assert is_sentence(said.question(view, PEOPLE))
        assert bool(said.ending(view, PEOPLE)) == (view.to_move is None)
        assert len({said.move(move, view, PEOPLE) for move in view.legal_moves()}) == len(view.legal_moves())


@every_game_and_language
def test_every_card_and_option_has_a_name_of_its_own(name, language):
    said, rules = words(name, language), ruleset(name)
    assert len({said.card(card) for card in rules.deck_names}) == len(rules.deck_names)
    for option in (*rules.options, *rules.house_options):
        assert said.option(option.name)
        assert len({said.option_value(option.name, value) for value in option.values}) == len(option.values)


@every_game_and_language
def test_the_rules_fit_a_page_and_give_a_reason_for_each_ruling(name, language):
    sections = words(name, language).rules
    printed = words(name, language).rules_for(ruleset(name).built_in_deck, {}, [])
    assert sum(len(paragraph) for section in printed for paragraph in section.paragraphs) < 1500
    assert all(sprite_named(name).piece(picture) for section in sections for picture in section.illustrations)
    notes = [note for section in sections for note in section.notes]
    assert notes
    assert all(is_sentence(note.text) and is_sentence(note.reason) for note in notes)


@pytest.mark.parametrize(
    ("viewer", "card", "sentence"),
    [
        (0, "circle-1", "You give the red circle 1 to Ben."),
        (1, "sun", "Ana gives you a sun."),
        (3, None, "Ana gives a card to Ben."),
    ],
)
def test_the_viewer_is_called_you(viewer, card, sentence):
    assert words("rainbow", "en").event(rc.Event("give", 0, 1, card), PEOPLE, viewer) == sentence


@pytest.mark.parametrize(
    ("language", "card"),
    [("en", "red and blue tip"), ("cs", "červeno-modré koncové chapadlo"), ("es", "extremo rojo y azul")],
)
def test_a_finishing_card_is_called_a_tip(language, card):
    assert card in words("jellyfish", language).event(rc.Event("finish", 0, None, "red-blue"), PEOPLE, None)


def test_a_shared_win_names_everyone_and_says_why():
    game = rc.new_game("jellyfish", 4, deck={"red-blue": 8}, seed=1)
    while game.seat is not None:
        game.play(game.legal_moves()[0])
    assert words("jellyfish", "en").ending(game.view(0), ["Ana", "Ben", "Eva", "Dan"]) == (
        "Ana, Ben and Eva share the win! The deck is empty, and the longest run has 1 card."
    )


@pytest.mark.parametrize(("game", "language"), [("jelyfish", "en"), ("jellyfish", "de")])
def test_an_unknown_game_or_language_is_refused(game, language):
    with pytest.raises(rc.OptionError):
        words(game, language)


@pytest.mark.parametrize("name", NAMES)
def test_a_section_has_a_strip_for_each_paragraph_or_none(name):
    assert all(len(section.strips) in (0, len(section.paragraphs)) for section in words(name).rules)
