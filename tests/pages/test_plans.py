"""Whatever is picked on the set-up page leads to a table that the rules allow."""

from itertools import product

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from rainbowcards.web.pages.plan import Picks, Plan
from rainbowcards.web.pages.plot import MOST_POINTS, Plot
from rainbowcards.web.pages.rendering import page_of
from rainbowcards.web.pages.setting_up import minutes

every_game = pytest.mark.parametrize("game", catalog.NAMES)


def plan(game, players=2, **picks):
    return Plan(game, Picks(**{"seats": [{}] * players} | picks))


def every_plan(game):
    options = catalog.ruleset(game).options
    for players, *values in product((2, 3, 4), *(option.values for option in options)):
        yield plan(game, players, options={option.name: value for option, value in zip(options, values, strict=True)})


@every_game
def test_every_combination_of_picks_can_be_dealt_and_has_a_length(game):
    for each in every_plan(game):
        assert rc.new_game(game, each.players, seed=1, **each.options).seat is not None
        assert page_of(game).median_turns(each.players, each.options) > 0


@every_game
def test_the_turn_counts_are_those_that_the_simulator_finds(game):
    for players, options in {(each.players, tuple(each.options.items())) for each in every_plan(game)}:
        simulated = rc.simulate(game, players, bots="medium", games=400, seed=1, workers=1, **dict(options))
        stated = page_of(game).median_turns(players, dict(options))
        assert stated == pytest.approx(simulated.turns_a_player(), rel=0.25, abs=1), (players, options)


def test_the_short_game_follows_the_number_of_players():
    short = page_of("rainbow").options
    assert [plan("rainbow", players, options=short).options["rainbows"] for players in (2, 3, 4)] == [3, 4, 5]


def test_hard_rain_waits_for_a_third_player():
    two, three = (plan("rainbow", players, options={"rain": "hard"}) for players in (2, 3))
    assert (two.options["rain"], two.allows("rain", "hard")) == ("easy", False)
    assert (three.options["rain"], three.allows("rain", "hard")) == ("hard", True)


def test_the_seat_that_picked_last_gets_the_animal_and_the_arm():
    seats = plan("jellyfish", seats=[{"avatar": "cat", "arm": 2}] * 2, last_seat=1).seats
    assert (seats[1].avatar, seats[1].arm) == ("cat", 2)
    assert seats[0].avatar != "cat"
    assert seats[0].arm != 2


def test_a_small_deck_has_no_room_for_more_players():
    deck = {f"circle-{place}": 3 for place in range(1, 8)}
    assert (plan("rainbow", deck=deck).obstacle, plan("rainbow", deck=deck).has_room_for(3)) == (None, False)
    assert "3 players need at least 23" in plan("rainbow", 3, deck=deck).obstacle


def test_a_championship_takes_longer_and_a_robot_is_quicker():
    with_robot = plan("rainbow", seats=[{}, {"kind": "bot"}])
    assert [minutes(each, 12) for each in (with_robot, plan("rainbow"), plan("rainbow", rounds=7))] == [5, 8, 55]


def test_the_plot_of_a_long_game_is_thinned_but_keeps_its_marks():
    plot = Plot([(1.0, 0.0) if step in (7777, 20_000) else (0.5, 0.5) for step in range(20_001)])
    points = plot.line(0, [7777]).split()
    assert len(points) <= MOST_POINTS + 2
    assert f"{plot.x(7777)},{plot.y(1.0)}" in points
    assert (points[-1], plot.ranking) == (f"{plot.x(20_000)},{plot.y(1.0)}", [0, 1])
