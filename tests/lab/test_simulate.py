import tracemalloc
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.lab import batches, running
from rainbowcards.lab.compiled.seeds import CHANCE_STREAM, STREAMS, seed_of
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.playing import StopFlag, play_compiled, play_in_python
from rainbowcards.parts.bots.levels import Level
from tests.lab import own_bots

OWN = "tests.lab.own_bots"


def variants(game):
    """The defaults, and then each option at its second value."""
    return [{}, *({option.name: option.values[1]} for option in ruleset(game).options)]


def assert_same_game_move_for_move(plan, number):
    """After each move of the Python interface, the compiled loop stopped there is in the very same state."""
    seed = np.uint64(plan.seed)
    game = rc.new_game(plan.game, seed=int(seed_of(seed, number, CHANCE_STREAM)), **plan.options)
    seats = range(plan.players)
    bots = [
        rc.make_bot(plan.bots[(seat - number) % plan.players].name, int(seed_of(seed, number, seat))) for seat in seats
    ]
    while game.seat is not None and len(game.steps) < plan.max_moves:
        game.play(bots[game.seat].choose(game.view(game.seat)))
        state, _ = play_compiled(replace(plan, max_moves=len(game.steps)), number, 1, StopFlag())
        expected = game._position.states
        for field in set(state.dtype.names) - {"events"}:  # their audience is filled in only for bots that remember
            assert (state[field] == expected[field]).all(), f"{field} after move {len(game.steps)}"
    assert len(game.steps) > 5


@pytest.mark.parametrize("bots", ["random", "easy,medium,random"])
@pytest.mark.parametrize(("game", "options"), [(game, options) for game in NAMES for options in variants(game)])
def test_the_simulator_and_the_python_interface_play_the_same_game(game, options, bots):
    plan = experiment(game, {"players": 3, **options}, bots=bots, rotate=True, seed=5, max_moves=120)
    assert_same_game_move_for_move(plan, 7)


def test_they_play_the_same_game_with_a_bot_that_has_learned():
    plan = experiment("jellyfish", {}, bots="hard,medium", rotate=True, seed=5, max_moves=14)
    assert_same_game_move_for_move(plan, 1)


@pytest.mark.parametrize("game", NAMES)
def test_both_ways_note_the_same_outcomes_and_no_game_depends_on_the_one_before(game):
    plan = experiment(game, {"players": 3, "first": 2}, bots="easy,medium,medium", rotate=True, seed=-3, max_moves=200)
    compiled = play_compiled(plan, 10, 12, StopFlag())[1]
    assert compiled.T.tolist() == [list(play_in_python(plan, number, StopFlag())[1]) for number in range(10, 22)]


@pytest.mark.slow
def test_the_figures_are_those_of_the_games_records():
    result = rc.simulate("jellyfish", 3, bots="random", games=60, seed=2, rotate=True, first=1, max_moves=110)
    games = [rc.replay(result.record(number)) for number in range(60)]
    by_seat, by_bot = Counter(), Counter()
    for number, game in enumerate(games):
        for seat in game.winners:
            by_seat[seat] += 1 / len(game.winners)
            by_bot[(seat - number) % 3] += 1 / len(game.winners)
    lengths = sorted(game.view(None).turns / 3 for game in games)

    assert result.games == 60
    assert result.moves == sum(len(game.steps) for game in games)
    assert result.unfinished == sum(game.seat is not None for game in games) > 0
    assert result.wins_by_seat == pytest.approx([by_seat[seat] for seat in range(3)])
    assert result.wins_by_bot == pytest.approx([by_bot[bot] for bot in range(3)])
    assert [result.turns_a_player(q) for q in (0, 0.5, 0.95, 1)] == [lengths[rank] for rank in (0, 29, 56, 59)]


def test_a_shared_win_is_split():
    result = rc.simulate("jellyfish", 4, bots="random", games=30, seed=1, deck={"red-blue": 5, "yellow-green": 5})
    winners = [rc.replay(result.record(number)).winners for number in range(30)]
    assert max(map(len, winners)) > 1
    assert result.wins_by_seat == pytest.approx([sum(1 / len(w) for w in winners if seat in w) for seat in range(4)])


def test_a_capped_game_is_unfinished_and_nobody_wins_it():
    result = rc.simulate("rainbow", bots="random", games=20, seed=1, max_moves=50)
    assert (result.unfinished, result.moves, result.wins_by_seat) == (20, 1000, [0, 0])
    assert "No game ended within 50 moves" in str(result)


def test_bots_keep_their_seats_unless_rotated():
    fixed, rotated = (
        rc.simulate("jellyfish", bots="random,medium", games=500, seed=1, rotate=r) for r in (False, True)
    )
    assert fixed.wins_by_seat == fixed.wins_by_bot
    assert fixed.wins_by_seat[1] > 350 < rotated.wins_by_bot[1]
    assert rotated.wins_by_seat[1] < 300


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.slow
def test_one_seed_gives_one_result_for_any_workers_and_batches(game, monkeypatch):
    def simulated(workers, seed=9):
        return rc.simulate(game, 3, bots="easy,medium,medium", rotate=True, games=401, seed=seed, workers=workers)

    result = simulated(1)
    assert result == simulated(2) == simulated(7)
    monkeypatch.setattr(running, "LARGEST_BATCH", 5)
    monkeypatch.setattr(batches, "GAMES_IN_MEMORY", 2)
    assert result == simulated(3)
    assert result.moves != simulated(3, seed=10).moves


def test_without_a_seed_one_is_picked_that_repeats_the_run():
    result = rc.simulate("jellyfish", games=50)
    assert result == rc.simulate("jellyfish", games=50, seed=result.seed)


def test_no_two_streams_of_nearby_seeds_and_games_are_alike():
    seeds = [
        seed_of(np.uint64(s), number, stream) for s in range(20) for number in range(50) for stream in range(STREAMS)
    ]
    assert len(set(seeds)) == len(seeds)


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_games(monkeypatch):
    monkeypatch.setattr(batches, "GAMES_IN_MEMORY", 500)

    def peak(games):
        tracemalloc.start()
        try:
            rc.simulate("jellyfish", bots="random", games=games, seed=1, workers=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    rc.simulate("jellyfish", bots="random", games=1)
    assert peak(200_000) < peak(20_000) + 180_000  # less than a byte for each game more


def test_ctrl_c_gives_the_result_of_the_first_games():
    done = []

    def impatient(games):
        done.append(games)
        if sum(done) > 100:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        rc.simulate("jellyfish", games=10**12, seed=4, workers=3, progress=impatient)
    assert stop.value.result == rc.simulate("jellyfish", games=sum(done), seed=4)


@pytest.mark.parametrize(
    ("bot", "workers"), [(f"{OWN}:LikeMedium", None), (own_bots.LikeMedium, 1), (f"{OWN}:LikeMedium", 2)]
)
@pytest.mark.slow
def test_your_own_bot_plays_on_the_same_seeds(bot, workers):
    settings = {"games": 30, "seed": 3, "rotate": True}
    own = rc.simulate("jellyfish", bots=[bot, "easy"], workers=workers, **settings).to_dict()
    built_in = rc.simulate("jellyfish", bots="medium,easy", **settings).to_dict()
    assert own["bots"][0].endswith("LikeMedium")
    assert own | {"bots": None} == built_in | {"bots": None}


def test_bots_can_be_objects_and_benchmark_styles():
    bots = [own_bots.First(), rc.make_bot("easy"), Level.BEGINNER]
    assert rc.simulate("jellyfish", 3, bots=bots, games=2).to_dict()["bots"] == ["First", "easy", "beginner"]


@pytest.mark.parametrize(("name", "said"), [("Cheat", '"win", which is not legal'), ("Broken", "ZeroDivisionError")])
def test_a_failing_bot_is_named_with_its_game(name, said):
    with pytest.raises(rc.BotError, match=f'game 0 of seed 8: bot "{OWN}:{name}".*{said}'):
        rc.simulate("jellyfish", bots=f"medium,{OWN}:{name}", seed=8)


@pytest.mark.slow
def test_a_bot_that_kills_its_process_gives_an_error():
    with pytest.raises(rc.BotError, match="a worker process died"):
        rc.simulate("jellyfish", bots=f"{OWN}:Fatal", games=1, workers=2)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"games": 0}, "games cannot be 0"),
        ({"games": 1e3}, "games cannot be 1000.0"),
        ({"workers": 0}, "workers cannot be 0"),
        ({"max_moves": -1}, "max_moves cannot be -1"),
        ({"seed": "x"}, "a seed is a whole number"),
        ({"bots": "meduim"}, 'did you mean "medium"'),
        ({"bots": "rascal"}, "not a level"),
        ({"bots": "easy,easy,easy"}, "3 bots are named for 2 players"),
        ({"bots": []}, "0 bots are named"),
        ({"bots": None}, "None is not a bot"),
        ({"bots": own_bots.First(), "workers": 2}, "name it as module:name"),
        ({"workers": 2, "scheduler": "tcp://127.0.0.1:1"}, "either workers or a scheduler"),
        ({"varient": "professor"}, 'did you mean "variant"'),
    ],
)
def test_a_mistake_is_refused_in_words(settings, said):
    with pytest.raises(rc.OptionError, match=said):
        rc.simulate("jellyfish", **settings)
