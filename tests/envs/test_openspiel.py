import pickle
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import rainbowcards as rc
from rainbowcards.envs import openspiel
from tests.envs.variants import SAMPLE, SECRETLY_DIFFERENT, VARIANTS


def load(game, **options):
    if "deck" in options:
        options["deck"] = ";".join(f"{card}:{count}" for card, count in options["deck"].items())
    return pyspiel.load_game(openspiel.PREFIX + game, options)


def step_at_random(state, random):
    if state.is_chance_node():
        state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(random.choice(state.legal_actions()))


def decisions(game, random):
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_player_node():
            yield state
        step_at_random(state, random)


def dealt(game, chance):
    state = game.new_initial_state()
    for card in chance:
        state.apply_action(state.string_to_action(card))
    return state


def everything_told(state, player):
    return state.information_state_string(player), state.observation_string(player), state.observation_tensor(player)


@pytest.mark.parametrize(("game", "options"), VARIANTS)
@pytest.mark.slow
def test_openspiels_own_test_passes(game, options):
    pyspiel.random_sim_test(load(game, max_moves=60, **options), num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize(("game", "options"), [SAMPLE[1], SAMPLE[2], SAMPLE[4]])
@pytest.mark.slow
def test_openspiels_own_test_passes_with_serialising(game, options):
    pyspiel.random_sim_test(load(game, max_moves=60, **options), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize(("game", "options"), SAMPLE[:3])
def test_a_recorded_game_plays_out_alike(game, options):
    played, bot = rc.new_game(game, seed=2, **options), rc.make_bot("medium", 1)
    while played.seat is not None:
        played.play(bot.choose(played.view(played.seat)))
    state, record = load(game, **options).new_initial_state(), played.record()
    chance, moves = iter(record.chance), iter(record.moves)
    while not state.is_terminal():
        actions = {state.action_to_string(action).removeprefix("tip "): action for action in state.legal_actions()}
        state.apply_action(actions[next(chance if state.is_chance_node() else moves)])
    assert state.view(0) == played.view(0)
    assert [seat for seat, value in enumerate(state.returns()) if value > 0] == played.winners
    assert sum(state.returns()) == pytest.approx(0)


def test_chance_is_in_proportion_to_the_copies():
    state = load("jellyfish").new_initial_state()
    outcomes = {state.action_to_string(card): chance for card, chance in state.chance_outcomes()}
    assert (len(outcomes), outcomes["red-blue"], outcomes["red-blue+shark"]) == (24, 7 / 60, 1 / 60)


def test_a_capped_game_ends_with_zero_returns():
    game = load("rainbow", max_moves=7)
    states = list(decisions(game, Random(1)))
    assert (len(states), game.max_game_length(), states[-1].returns()) == (7, 7, [0, 0])
    assert states[-1].legal_actions() == []


@pytest.mark.parametrize("game", SECRETLY_DIFFERENT)
def test_unseen_cards_change_nothing_that_a_player_is_told_or_resamples(game):
    one, other = (dealt(load(game, players=3), chance) for chance in SECRETLY_DIFFERENT[game])
    assert [everything_told(one, seat) == everything_told(other, seat) for seat in range(3)] == [True, False, True]
    for seat in (0, 2):
        worlds = [state.resample_from_infostate(seat, lambda: 0.25) for state in (one, other)]
        assert worlds[0].history() == worlds[1].history()
        assert all(everything_told(worlds[0], viewer) == everything_told(worlds[1], viewer) for viewer in range(3))


@pytest.mark.parametrize(("game", "options"), SAMPLE)
@pytest.mark.slow
def test_resampling_for_any_player_keeps_what_they_know_and_deals_the_rest(game, options):
    random, changed = Random(1), 0
    loaded = load(game, max_moves=90, **options)
    for state in decisions(loaded, random):
        player = random.randrange(state.num_players())
        world = state.resample_from_infostate(player, random.random)
        assert everything_told(world, player) == everything_told(state, player)
        assert world.current_player() == state.current_player()
        assert world.legal_actions(player) == state.legal_actions(player)
        views = [world.view(seat) for seat in range(state.num_players())]
        changed += any(view.hand != state.view(view.seat).hand for view in views)
        for view in views:
            for remembered, holder in zip(view.remembered, views, strict=True):
                assert Counter(remembered) <= Counter(holder.hand)
            assert loaded.encoding.observe(view).min() >= 0
        again = world.resample_from_infostate(world.current_player(), random.random)
        assert again.legal_actions() == world.legal_actions()
        for _ in range(5):
            if not again.is_terminal():
                step_at_random(again, random)
    assert changed


@pytest.mark.parametrize(("game", "options"), [("jellyfish", {}), ("rainbow", {"players": 3, "max_moves": 20})])
@pytest.mark.slow
def test_openspiels_ismcts_bot_plays_a_whole_game(game, options):
    loaded, random = load(game, **options), Random(1)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, np.random.RandomState(1)), 2.0, 8)
    state, moves = loaded.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            step_at_random(state, random)
        else:
            state.apply_action_with_legality_check(bot.step(state))
            moves += 1
    assert moves == loaded.max_game_length() or state.view(None).winners


def through_openspiel(state):
    return pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))[1]


@pytest.mark.parametrize(
    "twin_of", [pyspiel.State.clone, deepcopy, through_openspiel, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_clone_or_a_serialised_state_plays_on_by_itself(twin_of):
    state = next(decisions(load("jellyfish", **SAMPLE[4].values[1]), Random(1)))
    for original in (state, state.resample_from_infostate(1, Random(1).random)):
        before, twin = everything_told(original, 0), twin_of(original)
        assert (everything_told(twin, 0), twin.history()) == (before, original.history())
        twin.apply_action(twin.legal_actions()[0])
        assert everything_told(twin, 0) != before == everything_told(original, 0)


def test_a_game_survives_its_string_and_pickling():
    game = pyspiel.load_game("rainbowcards_jellyfish(variant=professor,deck=red-blue:9;tip red-blue:2)")
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game)), deepcopy(game)):
        view = twin.new_initial_state().view(None)
        assert (dict(view.deck), view.options["variant"]) == ({"red-blue": 9, "tip red-blue": 2}, "professor")


def test_the_public_observer_shows_no_hand():
    game = load("jellyfish", players=3)
    kind = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    told = make_observation(game, kind).string_from(dealt(game, SECRETLY_DIFFERENT["jellyfish"][0]), 0)
    assert "0 draw" in told
    assert "blue" not in told


def test_openspiels_learning_loop_takes_the_tensors():
    environment = rl_environment.Environment(load("jellyfish"))
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.observations["current_player"]][0]])
    assert len(step.observations["info_state"][0]) == len(environment.game.encoding.high)


def test_mistakes_are_explained_and_change_nothing():
    with pytest.raises(rc.DeckError, match="card:7;card:1"):
        pyspiel.load_game("rainbowcards_jellyfish(deck=red-blue)")
    with pytest.raises(rc.OptionError, match="3 or 4 players"):
        load("rainbow", rain="hard")
    start = load("rainbow").new_initial_state()
    with pytest.raises(rc.ChanceError, match="cannot take card 99"):
        start.apply_action(99)
    with pytest.raises(rc.GameError, match="only when a player is to move"):
        start.resample_from_infostate(0, Random(1).random)
    state = next(decisions(load("rainbow"), Random(1)))
    before = (str(state), state.history())
    for action in (7, 9999):
        with pytest.raises(rc.IllegalMoveError):
            state.apply_action(action)
    with pytest.raises(rc.OptionError, match="no player 2"):
        state.resample_from_infostate(2, Random(1).random)
    assert (str(state), state.history()) == before


@pytest.mark.slow
def test_python_exits_cleanly_with_the_games_registered():
    done = subprocess.run([sys.executable, "-c", "import rainbowcards.envs.openspiel"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("text", "goals"), [("4;6", (4, 6)), ("5", (5, 5)), ("5;", (5, 5))])
def test_the_goal_is_a_text_that_outlasts_the_games_string(text, goals):
    game = pyspiel.load_game(str(pyspiel.load_game("rainbowcards_rainbow", {"goal": text})))
    assert game.new_initial_state().view(0).board.goals == goals
