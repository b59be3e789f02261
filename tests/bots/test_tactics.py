"""Positions in which the right move is plain."""

from collections import Counter

import pytest

import rainbowcards as rc
from rainbowcards.bots.built_in import Level
from rainbowcards.engine.generator import new_generator
from rainbowcards.games.catalog import parts
from rainbowcards.games.rainbow.rules.cards import NAMES, SHAPES
from rainbowcards.parts.bots.tactics import think
from tests.bots.playing import THINKING, chosen, views
from tests.games.positions import jellyfish, play, rainbow

JUNK = "square:12 pentagon:12 hexagon:12 heptagon:1"


@pytest.mark.parametrize("level", THINKING)
def test_jellyfish_never_passes_up_a_win(level):
    game = jellyfish(["red-blue " * 5, "yellow-green"], "red-yellow yellow-green+rare yellow-green+shark")
    assert chosen(level, game) == {"place red-yellow"}


@pytest.mark.parametrize("level", THINKING)
def test_a_professor_finishes_only_a_run_that_matches_the_tip(level):
    tips = ["red-yellow", "green-blue"]
    game = jellyfish(["red-blue " * 5, ""], "red-green green-blue yellow-blue", tips=tips)
    assert chosen(level, game) == {"place red-green"}


def test_expert_sees_a_win_by_way_of_a_rare_specimen():
    game = jellyfish(["red-blue " * 4, ""], "red-blue red-green+rare red-yellow")
    assert chosen("expert", game) == {"place red-green+rare"}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_strong_bot_does_not_pass_the_winning_card(level):
    game = jellyfish(["", "yellow-green " * 5], "red-blue red-blue red-yellow", others="red-blue")
    game.play("place red-blue")
    assert chosen(level, game) == {"pass red-blue"}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_shark_goes_to_the_seat_that_is_about_to_win(level):
    game = jellyfish(["red-blue", "red-yellow", "green-blue " * 4], "red-blue+shark red-yellow red-yellow")
    game.play("place red-blue+shark")
    assert chosen(level, game) == {"shark 2"}


def test_easy_carries_on_a_run_that_is_well_begun_and_passes_a_card_that_helps():
    game = jellyfish(["red-blue " * 3, "yellow-green"], "red-blue yellow-green red-blue")
    assert chosen("easy", game) == {"place red-blue"}
    game.play("place red-blue")
    assert chosen("easy", game) == {"pass yellow-green"}


def test_easy_lets_go_of_no_card_that_its_run_needs():
    game = jellyfish(["red-blue " * 3, "red-yellow"], "red-blue red-yellow green-blue")
    game.play("place red-blue")
    assert chosen("easy", game) == {"pass red-yellow"}  # of two that it needs, the one that helps
    game = jellyfish(["red-blue " * 3, "red-yellow"], "red-green red-yellow green-blue")
    game.play("place red-green")
    assert chosen("easy", game) == {"pass green-blue"}
    game = jellyfish(["red-blue " * 3, "red-yellow"], "red-green+school red-yellow red-blue")
    game.play("place red-green+school")
    assert chosen("easy", game) == {"school 1"}


@pytest.mark.parametrize("level", THINKING)
def test_a_good_start_is_not_thrown_away_for_a_simpler_shape(level):
    game = rainbow(["circle:1 pentagon:3 heptagon:3 octagon:1234", JUNK], top="rain")
    game.play("take")
    assert not any("octagon" in move for move in chosen(level, game))


def test_easy_keeps_six_circles_and_lets_go_of_a_rain():
    game = rainbow(["circle:123456 rain", JUNK], chance="rain")
    game.play("draw")
    assert chosen("easy", game) == {"discard rain"}


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
@pytest.mark.parametrize(("hand", "top"), [("circle:12345 sun rain", "rain"), ("circle:12345 sun rain", "octagon-1")])
def test_no_discard_is_picked_up_that_nobody_needs(level, hand, top):
    assert "take" not in chosen(level, rainbow([hand, JUNK], top=top))


@pytest.mark.parametrize("players", [2, 4])
def test_expert_picks_up_a_card_of_its_set_when_it_holds_junk(players):
    others = [JUNK, "square:34 pentagon:34 hexagon:34 heptagon:2", "square:56 pentagon:56 hexagon:56 heptagon:3"]
    game = rainbow(["octagon:123 circle:12 sun rain", *others[: players - 1]], top="octagon-4")
    assert chosen("expert", game) == {"take"}


def test_expert_swaps_no_card_for_its_like():
    assert "take" not in chosen("expert", rainbow(["circle:123456 sun", JUNK], top="sun"))
    game = rainbow(["circle:1234 octagon:1 sun rain", JUNK], top="octagon-2")
    game.play("take")
    assert chosen("expert", game) <= {"discard sun", "discard rain"}


@pytest.mark.parametrize("options", [{}, {"rainbows": 3}, {"players": 3, "goal": [5, 6, 7]}])
@pytest.mark.slow
def test_easy_never_breaks_its_own_set(options):
    def longest(hand):
        return max(len({card for card in hand if card.startswith(shape)}) for shape in SHAPES)

    checked = 0
    for seed in range(8):
        game, bot = rc.new_game("rainbow", seed=seed, **options), rc.make_bot("easy", seed)
        while game.seat is not None:
            view = game.view(game.seat)
            game.play(move := bot.choose(view))
            if move.verb == "discard":
                left = {each: longest(Counter(view.hand) - Counter([each.card])) for each in view.legal_moves()}
                assert left[move] >= min(max(left.values()), view.board.goal)
                checked += 1
    assert checked > 100


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
@pytest.mark.parametrize("options", [{}, {"rainbows": 3}])
def test_no_card_is_sent_back_and_forth_more_than_three_times_running(level, options):
    for seed in range(12):
        game = rc.new_game("rainbow", seed=seed, **options)
        list(views(game, level, seed))
        turn, trips = 0, {}
        for event in game.view(0).events:
            turn += event.kind == "turn"
            if event.kind == "give":
                count, last = trips.get(event.card, (0, 0))
                trips[event.card] = count + 1 if turn - last <= 2 else 1, turn
                assert trips[event.card][0] <= 3


@pytest.mark.parametrize("level", THINKING)
def test_rainbow_never_passes_up_a_win(level):
    game = rainbow(["circle:123456 rain", JUNK], top="circle-7")
    assert chosen(level, game) == {"take"}
    game.play("take")
    assert chosen(level, game) == {"discard rain"}


@pytest.mark.parametrize("level", THINKING)
def test_a_rainbow_that_the_rain_completes_is_kept(level):
    hands = ["circle:123456 rain", JUNK, "triangle:123456 sun"]
    game = rainbow(hands, chance="circle:7 square:1 sun")
    game.play("rain")
    for _ in zip(range(3), views(game, level), strict=False):
        pass
    assert (game.seat, [str(move) for move in game.legal_moves()]) == (0, ["claim"])


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_sun_shields_a_card_of_the_best_shape(level):
    game = rainbow([JUNK, "circle:123456 sun"], chance="circle:3")
    game.play("steal 1")
    assert chosen(level, game) == {"shield"}


def watching_a_triangle_collector():
    game = rainbow(
        ["triangle:123 square:1 pentagon:1 hexagon:1 heptagon:1", "circle:12345 triangle:5 triangle:6"],
        top="triangle-4",
        chance="octagon:1 octagon:2",
    )
    play(game, "take", "discard square-1", "draw", "discard triangle-5", "take", "discard pentagon-1", "draw")
    return game


def test_expert_infers_what_another_seat_collects():
    evaluation = think(
        parts("rainbow").tactics(),
        Level.EXPERT,
        watching_a_triangle_collector().view(1),
        new_generator(0),
    )[1]
    assert evaluation.collects[0, SHAPES.index("triangle")] > 0.9


def test_expert_keeps_back_the_card_that_easy_and_medium_let_go():
    game = watching_a_triangle_collector()
    assert chosen("expert", game) <= {"discard octagon-1", "discard octagon-2"}
    assert chosen("medium", game) == {"discard triangle-6"}


def test_the_modelled_beginner_never_throws_away_its_best_shape():
    game = rainbow(["circle:1234 square:1 sun rain", "triangle:123456 sun"], chance="octagon:1")
    game.play("draw")
    tactics = parts(game.name).tactics()
    moves = {think(tactics, Level.BEGINNER, game.view(0), new_generator(seed))[0].card for seed in range(200)}
    assert moves == {"square-1", "octagon-1", "sun", "rain"}


ONE_WHOLE_SHAPE = {card: 1 for card in NAMES if card.startswith("circle") or not card.endswith("7")}
CIRCLE = dict.fromkeys(NAMES[:7], 1)


@pytest.mark.parametrize("deck", [ONE_WHOLE_SHAPE, CIRCLE | {"sun": 30}, CIRCLE | {"rain": 30}])
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_games_end_even_if_all_must_want_one_shape(level, deck):
    game = rc.new_game("rainbow", 3, seed=1, deck=deck)
    assert all(view.turns < 3000 for view in views(game, level))
    assert game.winners
