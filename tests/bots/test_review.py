"""The review of a game."""

from itertools import islice
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.bots import review as reviews
from rainbowcards.bots.review import review
from rainbowcards.games.catalog import NAMES, ruleset
from tests.bots.playing import finished, views
from tests.games import recorded
from tests.games.positions import cards, play, rainbow


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_chances_run_from_about_even_to_the_result(name):
    game = finished(name, 3)
    found = review(game.record())
    assert len(found.chances) == len(game.steps) + 1
    assert all(sum(chances) == pytest.approx(1) and min(chances) >= 0 for chances in found.chances)
    assert all(0.1 < chance < 0.7 for chance in found.chances[0])
    assert all(0.005 < chance < 0.995 for chances in found.chances[:-2] for chance in chances)
    assert [seat for seat, chance in enumerate(found.chances[-1]) if chance] == game.winners
    assert all(move is None or game.steps[move].seat == seat for seat, move in enumerate(found.best_moves))
    assert found == review(game.record().to_dict())


@pytest.mark.slow
def test_a_blunder_is_the_turning_point_and_taking_the_card_is_the_best_move():
    deck = ruleset("rainbow").built_in_deck | dict.fromkeys(cards("circle:1234567"), 2)
    hands = ["circle:123456 triangle:1", "circle:234567 square:1"]
    game = rainbow(hands, chance="square:2 square:3 square:4", deck=deck)
    play(game, "draw", "discard square-2", "draw", "discard square-3")
    play(game, "draw", "discard circle-1", "take", "discard square-1", "claim")
    found = review(game.record())
    assert found.chances[5][1] < 0.7
    assert 0.7 < found.chances[6][1] < 1
    assert found.turning_point == 5
    assert found.best_moves[1] in (6, 7)


@pytest.mark.slow
def test_a_winner_always_had_a_chance_and_the_card_that_they_took_gets_no_star():
    record = rc.Record.load(Path(__file__).with_name("a-gift-that-wins.json"))
    found, steps = review(record), rc.replay(record).steps
    assert found.chances[-2:] == ((1, 0), (1, 0))  # only the claim was left
    assert min(chances[0] for chances in found.chances) > 0.05
    assert max(chances[0] for chances in found.chances[:-2]) <= 0.99
    gifts = [at for at, step in enumerate(steps[:-1]) if step.seat == 1 and steps[at + 1].move.verb == "take"]
    assert 23 in gifts
    assert found.best_moves[1] not in gifts


@pytest.mark.parametrize("name", NAMES)
def test_a_game_with_no_moves_has_nothing_to_point_out(name):
    found = review(rc.new_game(name, seed=1).record())
    assert (len(found.chances), found.turning_point, found.best_moves) == (1, None, (None, None))


@pytest.mark.slow
def test_the_effort_is_bounded_however_long_the_game(monkeypatch):
    game, evaluators, evaluator = rc.new_game("rainbow", 4, seed=1, open_discard=False), [], reviews._Evaluator
    assert len(list(islice(views(game, "random"), 5000))) == 5000
    monkeypatch.setattr(reviews, "_Evaluator", lambda game: evaluators.append(evaluator(game)) or evaluators[0])
    found = review(game.record())
    assert (len(found.chances), found.turning_point) == (len(game.steps) + 1, None)
    assert evaluators[0].effort < 1.5 * (
        reviews.STEPS_FOR_OUTLINE + reviews.STEPS_FOR_SWINGS + reviews.STEPS_FOR_BEST_MOVES
    )


def test_a_damaged_record_is_refused():
    with pytest.raises(rc.RecordError, match="move 1"):
        review(finished("jellyfish").record().to_dict() | {"moves": ["draw"]})


@pytest.mark.slow
@pytest.mark.parametrize(("number", "result"), [(9, 0), (18, 1)])
def test_a_team_has_one_chance_which_ends_at_its_result(number, result):
    found = review(recorded.cases("together")[number]["record"])
    assert all(len(set(chances)) == 1 for chances in found.chances)
    assert (0.01 <= found.chances[0][0] <= 0.99, found.chances[-1][0]) == (True, result)
    assert (found.turning_point is not None) == result
