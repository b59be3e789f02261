"""The rules of Jellyfish, one to a test."""

import pytest

import rainbowcards as rc
from tests.games.positions import asked, hand, jellyfish, play

FOUR_REDS = "red-yellow red-green red-blue red-yellow "
ANY_TIP = {"finish red-yellow", "finish red-blue", "finish yellow-green", "finish green-blue"}
TIPS = ["red-yellow", "green-blue", "yellow-green"]


def test_the_starting_player_is_dealt_a_second_card_and_draws_a_third():
    chance = ["red-blue", "red-green", "green-blue", "red-yellow", "yellow-blue"]
    game = rc.new_game("jellyfish", 3, first=2, chance=chance)
    assert game.seat == 2
    assert [hand(game, seat) for seat in range(3)] == [
        ["red-green"],
        ["green-blue"],
        ["red-blue", "red-yellow", "yellow-blue"],
    ]


def test_any_card_may_be_placed_and_copies_give_one_move():
    game = jellyfish(["red-yellow", ""], "green-blue green-blue red-blue")
    assert asked(game) == (0, {"place green-blue", "place red-blue"})


def test_the_card_is_passed_to_the_player_who_moves_next():
    game = jellyfish(["", "", ""], "red-blue red-green green-blue", draws="red-yellow")
    play(game, "place red-blue", "pass red-green")
    assert asked(game) == (1, {"place red-green", "place red-yellow", "place yellow-green"})


def test_a_passed_card_is_seen_by_the_giver_and_the_receiver_alone():
    game = jellyfish(["", "", ""], "red-blue red-green green-blue")
    play(game, "place red-blue", "pass red-green")
    seen = [event.card for seat in (0, 1, 2, None) for event in game.view(seat).events if event.kind == "pass"]
    assert seen == ["red-green", "red-green", None, None]


def test_a_shark_takes_the_last_card_of_an_opponent_who_has_one():
    game = jellyfish(["red-blue", "", "red-green green-blue"], "red-blue+shark red-blue red-blue")
    play(game, "place red-blue+shark")
    assert asked(game) == (0, {"shark 2"})
    play(game, "shark 2")
    assert game.view(None).board.rows[2] == ("red-green",)


def test_a_shark_with_no_prey_asks_nothing():
    game = jellyfish(["red-blue", ""], "red-blue+shark red-blue red-blue")
    play(game, "place red-blue+shark")
    assert asked(game) == (0, {"pass red-blue"})


def test_a_school_swaps_an_opponents_only_card_face_up():
    game = jellyfish(["", "", ""], "red-blue+school red-blue red-blue", draws="green-blue")
    play(game, "place red-blue+school", "school 2")
    assert (hand(game, 2), asked(game)) == (["green-blue"], (0, {"pass red-blue"}))
    assert rc.Event("discard", 2, None, "yellow-green") in game.view(None).events


def test_a_school_sent_to_oneself_asks_which_card_goes():
    game = jellyfish(["", ""], "red-blue+school red-blue red-green", draws="green-blue")
    play(game, "place red-blue+school", "school 0")
    assert asked(game) == (0, {"discard red-blue", "discard red-green"})
    play(game, "discard red-green")
    assert asked(game) == (0, {"pass red-blue", "pass green-blue"})


def test_a_rare_specimen_places_again_with_that_cards_encounter_and_one_pass():
    game = jellyfish(["", "red-green"], "red-blue+rare red-blue red-blue", draws="red-green+shark")
    play(game, "place red-blue+rare", "place red-green+shark", "shark 1", "pass red-blue")
    assert (game.seat, game.view(None).board.rows) == (1, (("red-blue+rare", "red-green+shark"), ()))


@pytest.mark.parametrize(("players", "moves"), [(2, {"pass red-blue"}), (3, ANY_TIP), (4, ANY_TIP)])
def test_a_run_of_five_wins_except_with_two_players(players, moves):
    game = jellyfish([FOUR_REDS, *[""] * (players - 1)], "red-blue red-blue red-blue")
    play(game, "place red-blue")
    assert asked(game) == (0, moves)


def test_a_run_of_six_wins_with_two_players():
    game = jellyfish([FOUR_REDS + "red-blue", ""], "red-blue red-blue red-blue")
    play(game, "place red-blue", "finish yellow-green")
    assert (game.seat, game.winners) == (None, [0])


def test_a_run_needs_one_colour_all_the_way():
    game = jellyfish(["red-yellow yellow-green green-blue red-blue", "", ""], "red-green red-blue red-blue")
    play(game, "place red-green")
    assert asked(game) == (0, {"pass red-blue"})


@pytest.mark.parametrize("encounter", ["shark", "school", "rare"])
def test_a_winning_card_wins_before_its_encounter(encounter):
    game = jellyfish([FOUR_REDS, "red-blue", ""], f"red-blue+{encounter} red-blue red-blue")
    play(game, f"place red-blue+{encounter}")
    assert asked(game) == (0, ANY_TIP)


def test_the_professor_wins_at_the_start_of_their_next_turn_with_their_own_tip():
    game = jellyfish([FOUR_REDS, "", ""], "red-blue red-blue red-blue", tips=TIPS)
    play(game, "place red-blue", "pass red-blue", *["place yellow-green", "pass red-blue"] * 2)
    assert (asked(game), len(hand(game, 0))) == ((0, {"finish red-yellow"}), 2)
    assert game.view(1).board.tips == (None, "green-blue", None)
    play(game, "finish red-yellow")
    assert (game.winners, game.view(1).board.tips) == ([0], ("red-yellow", "green-blue", None))


def test_the_professors_run_must_match_the_tip():
    game = jellyfish(["", "red-yellow " * 5, ""], "red-blue red-blue red-blue", tips=TIPS)
    play(game, "place red-blue", "pass red-blue")
    assert game.view(1).phase == "place"


def test_the_professors_run_counts_anywhere_in_the_row():
    game = jellyfish(["", "red-blue " * 5 + "red-yellow", ""], "red-blue red-blue red-blue", tips=TIPS)
    play(game, "place red-blue", "pass red-blue")
    assert asked(game) == (1, {"finish green-blue"})


def test_a_shark_breaks_a_run_before_the_professor_reveals_it():
    game = jellyfish(["", "red-blue " * 5, ""], "red-blue+shark red-blue red-blue", tips=TIPS)
    play(game, "place red-blue+shark", "shark 1", "pass red-blue")
    assert (game.view(1).phase, game.winners) == ("place", [])


@pytest.mark.parametrize("encounter", ["school", "rare"])
def test_with_the_deck_empty_an_encounter_that_draws_does_nothing(encounter):
    game = jellyfish(["", ""], f"red-blue+{encounter} red-blue red-blue", left=0)
    play(game, f"place red-blue+{encounter}")
    assert asked(game) == (0, {"pass red-blue"})


def test_the_turn_that_takes_the_last_card_is_played_out():
    game = jellyfish(["", "yellow-green"], "red-blue red-blue red-blue", draws="red-green", left=1)
    play(game, "place red-blue", "pass red-blue", "place yellow-green", "pass red-green")
    assert (game.seat, game.winners) == (None, [1])


def test_with_the_deck_empty_equal_runs_anywhere_in_a_row_share_the_win():
    rows = ["red-blue red-blue", "green-blue " * 3 + "red-yellow", "red-green red-green"]
    game = jellyfish(rows, "red-blue red-blue red-blue", left=0)
    play(game, "place red-blue", "pass red-blue")
    assert (game.seat, game.winners) == (None, [0, 1])


def test_with_the_deck_empty_the_first_professor_in_turn_order_wins():
    rows = ["red-blue " * 6, "red-yellow " * 8, "yellow-green " * 5]
    game = jellyfish(rows, "red-blue red-blue red-blue", tips=TIPS, left=0)
    play(game, "place red-blue", "pass red-blue")
    assert asked(game) == (2, {"finish yellow-green"})


def test_with_the_deck_empty_and_no_professor_ready_any_colour_counts():
    game = jellyfish(["", "red-yellow " * 5, "yellow-green " * 4], "red-blue red-blue red-blue", tips=TIPS, left=0)
    play(game, "place red-blue", "pass red-blue")
    assert (game.seat, game.winners) == (None, [1])
