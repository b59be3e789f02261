"""Whatever is picked on the set-up page leads to a table that the rules allow."""

from itertools import product

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from rainbowcards.games.jellyfish.page.depths import air_for
from rainbowcards.parts.bots.levels import LEVELS
from rainbowcards.web.pages.review.plot import MOST_POINTS, Plot
from rainbowcards.web.pages.setup.picks import Picks
from rainbowcards.web.pages.setup.plan import Plan
from rainbowcards.web.rendering.templates import page_of

every_game = pytest.mark.parametrize("game", catalog.NAMES)


def plan(game, players=2, **picks):
    return Plan(game, Picks(**{"seats": [{}] * players} | picks))


def every_plan(game):
    options = catalog.ruleset(game).options
    for players, *values in product((2, 3, 4), *(option.values for option in options)):
        yield plan(game, players, options={option.name: value for option, value in zip(options, values, strict=True)})


@every_game
def test_every_combination_of_picks_can_be_dealt(game):
    for each in every_plan(game):
        assert rc.new_game(game, each.players, seed=1, **each.options).seat is not None


def test_the_short_game_follows_the_number_of_players():
    short = page_of("rainbow").options
    assert [plan("rainbow", players, options=short).options["rainbows"] for players in (2, 3, 4)] == [3, 4, 5]


def test_hard_rain_waits_for_a_third_player():
    two, three = (plan("rainbow", players, options={"rain": "hard"}) for players in (2, 3))
    assert (two.options["rain"], two.allows("rain", "hard")) == ("easy", False)
    assert (three.options["rain"], three.allows("rain", "hard")) == ("hard", True)


@pytest.mark.parametrize("last", [0, 1])
def test_the_seat_that_picked_last_takes_an_arm_from_another_and_the_earlier_seat_keeps_an_animal(last):
    seats = plan("jellyfish", seats=[{"avatar": "cat", "arm": 2}] * 2, last_seat=last).seats
    assert [(seat.avatar == "cat", seat.arm == 2) for seat in seats] == [(True, last == 0), (False, last == 1)]


def test_a_small_deck_has_no_room_for_more_players():
    deck = {f"circle-{place}": 3 for place in range(1, 8)}
    assert (plan("rainbow", deck=deck).obstacle, plan("rainbow", deck=deck).has_room_for(3)) == (None, False)
    assert "3 players need at least 23" in str(plan("rainbow", 3, deck=deck).obstacle)


def test_the_plot_of_a_long_game_is_thinned_but_keeps_its_marks():
    plot = Plot([(1.0, 0.0) if step in (7777, 20_000) else (0.5, 0.5) for step in range(20_001)])
    points = plot.line(0, [7777]).split()
    assert len(points) <= MOST_POINTS + 2
    assert f"{plot.x(7777)},{plot.y(1.0)}" in points
    assert (points[-1], plot.ranking) == (f"{plot.x(20_000)},{plot.y(1.0)}", [0, 1])


@pytest.mark.parametrize(
    ("game", "seats", "picks", "goal"),
    [
        ("jellyfish", [{}, {}, {}], {}, None),
        ("jellyfish", [{"goal": 4}, {"kind": "open"}], {}, [4, 6]),
        ("jellyfish", [{"goal": 4}, {"goal": 4}], {}, 4),
        ("rainbow", [{"goal": 3}, {}], {"goal": 99}, None),
        ("rainbow", [{}, {"kind": "bot"}, {"kind": "open"}], {}, 6),
        ("rainbow", [{}, {}, {}], {"goal": 7}, None),
        ("rainbow", [{"goal": 5}, {}, {}], {"goal": 7}, [5, 7, 7]),
    ],
)
def test_a_seat_has_its_own_goal_or_the_tables_and_the_rulebooks_is_no_option(game, seats, picks, goal):
    assert plan(game, seats=seats, **picks).created(["easy"]).options.get("goal") == goal


def test_a_link_carries_the_set_up_and_no_name():
    seats = [{"name": "Eva", "player": "0" * 16, "avatar": "owl", "goal": 4, "reads": False}, {"kind": "bot"}]
    picks = Picks(seats=seats, deck=catalog.ruleset("rainbow").built_in_deck, deck_name="Ours", rounds=3)
    arrived = Picks.from_link(picks.for_link())
    assert (arrived.deck, arrived.rounds, arrived.seats[0].goal, arrived.seats[0].reads) == (picks.deck, 3, 4, False)
    assert (arrived.seats[0].name, arrived.seats[0].player, arrived.deck_name) == ("", None, "")
    for cut in range(0, len(picks.for_link()) - 8, 20):
        with pytest.raises(rc.GameError, match="not whole"):
            Picks.from_link(picks.for_link()[:cut])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_dive_together_has_a_goal_of_four_and_less_air_the_deeper_it_goes(players):
    plans = [plan("jellyfish", players, options={"variant": "together", "depth": depth}) for depth in (0, 1, 2, "x")]
    shallow, deep, deepest, unknown = (each.created(LEVELS).options for each in plans)
    assert shallow["air"] > deep["air"] > deepest["air"]
    assert (unknown, "goal" in shallow, plans[0].goals(players)) == (shallow, False, [4] * players)
    assert plans[1].print_options() == {"variant": "together", "air": deep["air"], "players": players}
    assert "air" not in plan("jellyfish", players, options={"depth": 1, "air": 30}).created(LEVELS).options


def test_every_mix_of_goals_has_its_depths():
    for goals in (goals for players in (2, 3, 4) for goals in product(range(3, 9), repeat=players)):
        assert 57 >= air_for(goals, 0) >= air_for(goals, 1) >= air_for(goals, 2) >= 8
    little = plan("jellyfish", seats=[{}, {"one_fewer": True}], options={"variant": "together"}).created(LEVELS).options
    assert (little["goal"], little["air"]) == ([4, 3], air_for([3, 4], 0))


@pytest.mark.parametrize(("picked", "sunset"), [(20, 20), (False, None), (True, None), (1000, None), ("20", None)])
def test_a_sunset_is_off_unless_one_is_picked(picked, sunset):
    assert plan("rainbow", options={"sunset": picked}).created(LEVELS).options.get("sunset") == sunset


def test_a_deck_with_too_few_tips_for_a_team_gets_the_usual_game_and_not_one_with_secrets():
    short = plan("jellyfish", options={"variant": "together"}, deck={"red-blue": 40, "tip red-blue": 3})
    assert (short.options["variant"], short.allows("variant", "together")) == ("standard", False)
