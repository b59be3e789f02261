"""What holds for every level in every game."""

from collections import Counter
from copy import deepcopy
from itertools import islice
from random import Random

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.bots.built_in import LEVELS, Level
from rainbowcards.bots.levels import remembers
from rainbowcards.bots.search import Spares
from rainbowcards.bots.tactics import think
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.position import Position, copy_of
from rainbowcards.engine.state import CHANCE
from rainbowcards.games.catalog import NAMES, parts, setup
from tests.bots.playing import THINKING, finished, views
from tests.games import properties
from tests.games.profiles import PROFILES, all_options, random_deck

pytestmark = pytest.mark.parametrize("name", NAMES)


def questions(name, random, games, steps, decks=True):
    """Positions in which a seat has a choice, from random games with random options and decks."""
    every = list(all_options(name))
    for number in range(games):
        options = random.choice(every)
        deck = random_deck(name, options, random) if decks and number % 2 else None
        for position in properties.wander(setup(name, options, deck), random, steps):
            if position.seat >= 0 and len(position.legal_moves()) > 1:
                yield position


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_change_with_cards_that_were_never_seen(name, level):
    """The twin has the same history, but every card that the mover never saw is dealt afresh."""
    differed = 0
    for seed, position in enumerate(islice(questions(name, Random(1), 8, 70, decks=False), 0, None, 4)):
        seat, twin = position.seat, deepcopy(position)
        position.rules.compiled.sample_state(position.view(seat)._knowledge, new_generator(seed), twin.state)
        differed += properties.hands(twin) != properties.hands(position)
        one, other = (rc.make_bot(level, seed).choose(each.view(seat)) for each in (position, twin))
        assert one == other
    assert differed > 15


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_with_any_options_and_deck(name, level):
    bot, phases = rc.make_bot(level, 1), set()
    for position in islice(questions(name, Random(2), 16, 120), 0, None, 5):
        view = position.view(position.seat)
        assert bot.choose(view) in view.legal_moves()
        phases.add(view.phase)
    assert len(phases) >= 5


@pytest.mark.parametrize("level", THINKING)
def test_the_extreme_decks_get_legal_moves(name, level):
    for deck in PROFILES[name].extreme_decks:
        game = rc.new_game(name, 4, seed=1, deck=deck)
        moves = len(list(islice(views(game, level), 12)))  # an illegal one raises
        assert moves == 12 or game.winners


def test_a_likely_deal_fits_the_view(name):
    tactics = parts(name).tactics()
    for seed, position in enumerate(islice(questions(name, Random(3), 10, 500), 0, None, 23)):
        view, rules = position.view(position.seat), position.rules
        evaluation = think(tactics, Level.HARD, view, new_generator(seed), search=False)[1]
        sampled = Position(position.setup, knowledge=position.knowledge)
        spares = Spares(rules.state.array(), rules.knowledge.array())
        tactics.sample_likely_state(view._knowledge, evaluation, new_generator(seed), spares, sampled.state)
        assert properties.hidden_cards(sampled) == properties.hidden_cards(position)
        for known, hand in zip(view.remembered, properties.hands(sampled), strict=True):
            assert Counter(known) <= hand
        assert sampled.view(view.seat)._knowledge.tobytes() == view._knowledge.tobytes()
        assert sampled.legal_moves() == position.legal_moves()
        assert sampled.seat != CHANCE


def test_levels_without_memory_use_none(name):
    for seed, position in enumerate(islice(questions(name, Random(4), 6, 200), 0, None, 3)):
        forgetful = Position(position.setup, position.states, copy_of(position.setup.knowledge))
        for level in (level for level in Level if not remembers(level)):
            one, other = (
                think(parts(name).tactics(), level, each.view(each.seat), new_generator(seed), search=True)[0]
                for each in (position, forgetful)
            )
            assert one == other


def test_thinking_leaves_the_view_as_it_was(name):
    for view in islice(views(rc.new_game(name, 3, seed=2), "medium"), 20):
        before = view._knowledge.tobytes()
        rc.make_bot("expert", 1).choose(view)
        assert view._knowledge.tobytes() == before


def test_a_view_with_no_move_is_refused(name):
    game, bot = rc.new_game(name, seed=1), rc.make_bot("expert")
    for view, message in [
        (game.view(1), r"seat 1's view; use game.view\(0\)"),
        (game.view(None), "an onlooker's view"),
        (finished(name).view(0), "the game is over"),
        (game, "a bot needs a view"),
    ]:
        with pytest.raises(rc.GameError, match=message):
            bot.choose(view)


@pytest.mark.parametrize("level", ["beginner", "rascal", "Expert", None, np.int64(2)])
def test_only_the_public_levels_can_be_made(name, level):
    with pytest.raises(rc.OptionError, match="is not a level of bot"):
        rc.make_bot(level).choose(rc.new_game(name).view(0))
