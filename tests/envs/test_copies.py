"""Every public object that holds a game can be copied and pickled, and its copy plays on alike."""

import copy
import pickle

import gymnasium
import pyspiel
import pytest

import rainbowcards as rc
import rainbowcards.envs.gymnasium
import rainbowcards.envs.openspiel
from rainbowcards.envs import Batch
from rainbowcards.envs.pettingzoo import env

# Each begins a game. It returns what holds it, and a function that makes one step in that and says what came of it.


def game():
    def step(game):
        if game.seat is not None:
            game.play(game.legal_moves()[0])
        return game.view(0).to_dict()

    return rc.new_game("jellyfish", seed=1), step


def view():
    return rc.new_game("rainbow", seed=1).view(0), lambda view: view.sample(1).view(1).to_dict()


def bot():
    views = [rc.new_game("rainbow", seed=seed).view(0) for seed in range(3)]
    return rc.make_bot("random", 1), lambda bot: [bot.choose(view) for view in views]


def batch():
    def step(batch):
        actions = [batch.encoding.mask(game.view(game.seat)).argmax() for game in map(batch.game, range(2))]
        return [array.tolist() for array in (*batch.step(actions), batch.final_observations)]

    batch = Batch("jellyfish", size=2, seed=1, max_moves=12)
    batch.reset()
    return batch, step


def vector_environment():
    def step(seats):
        return [array.tolist() for array in seats.step(seats.action_masks().argmax(axis=1))[:4]]

    seats = gymnasium.make_vec("rainbowcards/JellyfishBatch-v0", 3, max_moves=20)
    seats.reset(seed=1)
    return seats, step


def gymnasium_environment():
    def step(seat):
        observation, _, terminated, truncated, _ = seat.step(seat.action_masks().argmax())
        return (seat.reset()[0] if terminated or truncated else observation).tolist()

    seat = gymnasium.make("rainbowcards/Jellyfish-v0", opponents="easy", max_moves=20).unwrapped
    seat.reset(seed=1)
    return seat, step


def pettingzoo_environment():
    def step(table):
        observation, _, terminated, truncated, _ = table.last()
        table.reset() if terminated or truncated else table.step(observation["action_mask"].argmax())
        return observation["observation"].tolist()

    table = env("jellyfish", max_moves=12)
    table.reset(seed=1)
    return table, step


def openspiel_state():
    def step(state):
        state.apply_action(state.legal_actions()[0])
        return str(state), state.history()

    return pyspiel.load_game("rainbowcards_rainbow").new_initial_state(), step


@pytest.mark.slow  # it compiles
@pytest.mark.parametrize(
    "begin",
    [game, view, bot, batch, vector_environment, gymnasium_environment, pettingzoo_environment, openspiel_state],
)
def test_a_copy_plays_on_alike(begin):
    first, step = begin()
    for _ in range(3):
        step(first)
    copies = [copy.copy(first), copy.deepcopy(first), pickle.loads(pickle.dumps(first))]
    expected = [step(first) for _ in range(25)]
    for each in copies:
        assert [step(each) for _ in range(25)] == expected
