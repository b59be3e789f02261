"""Playing an experiment's games: in compiled code, or through the Python interface. Both play the same games."""

from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.custom import ask
from rainbowcards.engine.errors import BotError
from rainbowcards.engine.game import Game, position_of
from rainbowcards.engine.position import copy_of
from rainbowcards.engine.state import MAX_LEGAL_MOVES, NOBODY
from rainbowcards.games import catalog
from rainbowcards.lab.compiled.loop import loop
from rainbowcards.lab.compiled.outcomes import ROWS, UNFINISHED, Outcomes, sole_leader, winner_bits
from rainbowcards.lab.compiled.seeds import CHANCE_STREAM, STREAMS, seed_of
from rainbowcards.lab.experiment import Experiment
from rainbowcards.parts.bots.levels import Level

# People's bots need not be safe for threads, of which a cluster's worker has several.
_one_at_a_time = Lock()


class StopFlag:
    """Once set, every game stops at its next move, and its outcome is worthless."""

    def __init__(self, shared_byte: Any = None) -> None:
        self.is_set = np.frombuffer(bytearray(1) if shared_byte is None else shared_byte, np.bool_)

    def set(self) -> None:
        self.is_set[0] = True


def play(experiment: Experiment, first_game: int, games: int, stop_flag: StopFlag) -> Outcomes:
    if experiment.is_compiled:
        return play_compiled(experiment, first_game, games, stop_flag)[1]
    outcomes = np.zeros((ROWS, games), np.int64)
    for column in range(games):
        if not stop_flag.is_set[0]:
            with _one_at_a_time:
                outcomes[:, column] = play_in_python(experiment, first_game + column, stop_flag)[1]
    return outcomes


def play_compiled(
    experiment: Experiment, first_game: int, games: int, stop_flag: StopFlag
) -> tuple[NDArray[Any], Outcomes]:
    """The state in which the last game was left, and the outcomes of all."""
    setup, levels = experiment.setup, [bot.level for bot in experiment.bots if bot.level is not None]
    tactics = catalog.parts(experiment.game).tactics()
    play_games = loop(experiment.game, thinks=set(levels) != {Level.RANDOM})
    state, knowledge = copy_of(setup.state), setup.knowledge[: setup.players]
    outcomes = np.zeros((ROWS, games), np.int64)
    play_games.fastest(
        setup.state[0],
        knowledge,
        state[0],
        copy_of(knowledge),
        tactics.evaluation.scratch(),
        np.zeros(MAX_LEGAL_MOVES, np.int16),
        np.zeros((STREAMS, 1), np.uint64),
        np.array(levels, np.int16),
        experiment.rotate,
        np.uint64(experiment.seed % 2**64),
        first_game,
        experiment.max_moves,
        stop_flag.is_set,
        outcomes,
    )
    return state, outcomes


def play_in_python(experiment: Experiment, number: int, stop_flag: StopFlag) -> tuple[Game, tuple[int, ...]]:
    """One game, and its outcome."""
    try:
        return _play_in_python(experiment, number, stop_flag)
    except BotError as error:
        raise BotError(f"game {number} of seed {experiment.seed}: {error}") from error.__cause__


def _play_in_python(experiment: Experiment, number: int, stop_flag: StopFlag) -> tuple[Game, tuple[int, ...]]:
    seed, players = np.uint64(experiment.seed % 2**64), experiment.players
    metrics = catalog.parts(experiment.game).metrics()
    seated = [experiment.bots[(seat - number * experiment.rotate) % players] for seat in range(players)]
    bots = [bot.make(int(seed_of(seed, number, seat))) for seat, bot in enumerate(seated)]
    game = Game(experiment.setup, int(seed_of(seed, number, CHANCE_STREAM)))
    state = position_of(game).state
    turns, opener, opening, leader = 0, NOBODY, 0, NOBODY
    while (seat := game.seat) is not None and len(game.steps) < experiment.max_moves and not stop_flag.is_set[0]:
        view = game.view(seat)
        move = ask(bots[seat], seated[seat].name, view) if seated[seat].level is None else bots[seat].choose(view)
        if view.turns != turns:
            turns, opener, opening = view.turns, seat, experiment.setup.rules.notation.codes[str(move)]
            if turns == metrics.early_rounds * players + 1:
                leader = sole_leader(np.array([metrics.progress(state, other) for other in range(players)]))
        game.play(move)
    ending = metrics.ending(state, opener, opening) if game.seat is None else UNFINISHED
    return game, (len(game.steps), state.turns, winner_bits(state), ending, leader)
