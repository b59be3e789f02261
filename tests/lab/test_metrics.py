"""Endings and early leaders, worked out again from what the players saw."""

from collections import Counter

import pytest

import rainbowcards as rc
from rainbowcards.engine.state import NOBODY
from rainbowcards.games import catalog
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.games.jellyfish import metrics as jellyfish
from rainbowcards.games.rainbow import metrics as rainbow
from rainbowcards.lab.compiled.outcomes import ENDING, LEADER
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.playing import StopFlag, play, play_in_python

# So few cards that even random play ends, in every way.
TINY_RAINBOW = {f"circle-{number}": 2 for number in range(1, 8)} | {"rain": 2}


def games_with(row, plan, games):
    for number, noted in enumerate(play(plan, 0, games, StopFlag())[row]):
        yield play_in_python(plan, number, StopFlag())[0], noted


def test_jellyfish_endings():
    seen = set()
    for game, ending in games_with(ENDING, experiment("jellyfish", {}, bots="random", seed=1), 40):
        out_of_cards = jellyfish.LONGEST_RUN if len(game.winners) == 1 else jellyfish.SHARED_WIN
        assert ending == (jellyfish.FINISHED_RUN if game.steps[-1].move.verb == "finish" else out_of_cards)
        seen.add(ending)
    assert seen == set(jellyfish.possible_endings({"variant": "standard"}))


def test_the_endings_of_the_house_rules():
    for options, last_event, ending in (
        ({"goal": 3, "air": 57}, ["win", "win"], jellyfish.TEAM_WIN),
        ({"air": 8}, ["pass", "surface"], jellyfish.NO_AIR),
        ({"goal": 8, "air": 57}, ["empty-deck", "surface"], jellyfish.NO_CARDS),
    ):
        plan = experiment("jellyfish", {"variant": "together", **options}, bots="random", seed=1)
        ((game, noted),) = games_with(ENDING, plan, 1)
        assert ([event.kind for event in game.view(None).events[-2:]], noted) == (last_event, ending)
    ((_, noted),) = games_with(ENDING, experiment("rainbow", {"sunset": 2}, bots="random", seed=1), 1)
    assert noted == rainbow.SUNSET


@pytest.mark.slow
def test_rainbow_endings():
    by_verb = {"draw": rainbow.DRAWN, "take": rainbow.TAKEN, "steal": rainbow.STOLEN, "rain": rainbow.RAINED}
    plan = experiment("rainbow", {}, deck=TINY_RAINBOW, bots="random", seed=1)
    endings = play(plan, 0, 2000, StopFlag())[ENDING].tolist()
    for ending in rainbow.possible_endings(plan.options):
        game = play_in_python(plan, endings.index(ending), StopFlag())[0]
        openings = [step for step in game.steps if step.move.verb in by_verb]
        if not openings:
            assert ending == rainbow.DEALT
        else:
            assert ending == (
                by_verb[openings[-1].move.verb] if [openings[-1].seat] == game.winners else rainbow.HANDED
            )


@pytest.mark.parametrize(
    ("name", "progress"),
    [
        ("jellyfish", lambda game, seat: game.view(None).board.runs[seat].length),
        ("rainbow", lambda game, seat: len(game.view(seat).board.best_places)),
    ],
)
def test_the_early_leader_is_alone_in_front_after_the_early_rounds(name, progress):
    plan, leaders = experiment(name, {"players": 3}, seed=1, max_moves=80), Counter()
    for played, leader in games_with(LEADER, plan, 30):
        record = played.record()
        game, moves = rc.new_game(name, 3, chance=record.chance), iter(record.moves)
        while game.seat is not None and game.view(None).turns <= 3 * catalog.parts(name).metrics().early_rounds:
            game.play(next(moves))
        reached = [progress(game, seat) for seat in range(3)]
        alone = game.seat is not None and reached.count(max(reached)) == 1
        assert leader == (reached.index(max(reached)) if alone else NOBODY)
        leaders[alone] += 1
    assert leaders[True] > 0 < leaders[False]


@pytest.mark.parametrize("game", NAMES)
def test_card_experiments_name_real_cards(game):
    for becomes in catalog.parts(game).metrics().card_experiments.values():
        assert becomes
        assert {*becomes, *becomes.values()} <= {*ruleset(game).deck_names, None}
