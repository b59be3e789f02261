"""What holds for every level in every game."""

from copy import deepcopy
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.bots.built_in import LEVELS, Level
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.position import Position, copy_of
from rainbowcards.games.catalog import NAMES, parts, setup
from rainbowcards.parts.bots.levels import remembers
from rainbowcards.parts.bots.tactics import think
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
@pytest.mark.slow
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


def test_levels_without_memory_use_none(name):
    for seed, position in enumerate(islice(questions(name, Random(4), 6, 200), 0, None, 3)):
        forgetful = Position(position.setup, position.states, copy_of(position.setup.knowledge))
        for level in (level for level in Level if not remembers(level)):
            one, other = (
                think(parts(name).tactics(), level, each.view(each.seat), new_generator(seed))[0]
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


@pytest.mark.parametrize("level", ["keen", "rascal", "Expert", None, np.int64(2)])
def test_only_the_public_levels_can_be_made(name, level):
    with pytest.raises(rc.OptionError, match="is not a level of bot"):
        rc.make_bot(level).choose(rc.new_game(name).view(0))


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(THINKING)))
def test_each_level_beats_the_one_below(name, weaker, stronger):
    games = {"jellyfish": 4000, "rainbow": 300}[name]
    played = rc.simulate(name, bots=[stronger, weaker], games=games, seed=1, rotate=True, workers=1)
    assert (played.wins_by_bot[0] / games > 0.51, played.unfinished) == (True, 0)


@pytest.mark.slow
def test_expert_beats_medium_with_every_goal_and_as_many_players_as_can_sit(name):
    for goal in parts(name).rules().goals.values[1:]:
        bots = ["expert", "medium", "medium", "medium"]
        played = rc.simulate(name, 4, goal=goal, bots=bots, games=300, seed=1, rotate=True, workers=1)
        assert (played.wins_by_bot[0] > 300 / 4, played.unfinished) == (True, 0), goal
