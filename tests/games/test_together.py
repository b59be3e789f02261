"""Jellyfish together, beyond what the conformance games show: its options, its board, and its bots."""

import pytest

import rainbowcards as rc
from rainbowcards.bots.coach import hint
from rainbowcards.games.catalog import parts
from rainbowcards.parts.bots.levels import LEVELS
from tests.games import recorded
from tests.games.positions import asked, play


def dive(chance, players=2, **options):
    return rc.new_game("jellyfish", players, variant="together", chance=chance.split(), seed=0, **options)


@pytest.mark.parametrize("air", [7, 58, "22", 22.0, True, None])
def test_air_out_of_range_is_refused_by_name(air):
    with pytest.raises(rc.OptionError, match=r'option "air" cannot be .*(from 8 to 57|without quotes)'):
        dive("", air=air)


@pytest.mark.parametrize("options", [{}, {"variant": "standard"}, {"variant": "professor"}])
def test_no_other_variant_takes_air(options):
    with pytest.raises(rc.OptionError, match='option "air" is only for the variant "together"'):
        rc.new_game("jellyfish", air=22, **options)


def test_the_goal_is_four_and_the_air_22_unless_given_and_only_then_recorded():
    game = dive("")
    assert (game.view(0).board.goals, game.view(0).board.dive.air) == ((4, 4), 22)
    assert game.record().options == {"players": 2, "first": 0, "variant": "together"}
    assert "dive" not in rc.new_game("jellyfish").view(0).to_dict()["board"]


def test_the_deck_needs_four_tips():
    with pytest.raises(rc.DeckError, match="together needs 4 tips, and the deck has 3"):
        dive("", deck={"red-blue": 40, "tip red-blue": 3})


def test_copies_of_a_tip_are_used_up_one_by_one_and_a_seat_can_finish_twice():
    game = dive("", goal=[3, 8], deck={"red-blue": 40, "tip red-blue": 1, "tip green-blue": 3})
    turn = ["place red-blue", "pass red-blue"]
    play(game, *turn * 4, "place red-blue", "finish red-blue", "pass red-blue", *turn * 5, "place red-blue")
    assert asked(game) == (0, {"finish green-blue"})
    play(game, "finish green-blue")
    board = game.view(None).board
    assert [(each.seat, len(each.cards), each.tip) for each in board.dive.tentacles] == [
        (0, 3, "red-blue"),
        (0, 3, "green-blue"),
    ]
    assert (board.rows[0], board.dive.spare_tips, board.dive.air_left) == ((), ("green-blue",) * 2, 11)


def test_the_finished_tentacles_are_the_rows_as_they_were_placed():
    for case in recorded.cases("together"):
        view = rc.replay(case["record"]).view(None)
        rows, finished = [[] for _ in range(view.players)], []
        for event in view.events:
            if event.kind == "place":
                rows[event.seat].append(event.card)
            elif event.kind == "finish":
                finished.append((event.seat, tuple(rows[event.seat]), event.card))
                rows[event.seat] = []
        assert [(each.seat, each.cards, each.tip) for each in view.board.dive.tentacles] == finished
        assert list(map(list, view.board.rows)) == rows


def test_a_lost_dive_is_over():
    game = rc.replay(recorded.cases("together")[0]["record"])
    assert (game.seat, game.winners, game.view(0).points) == (None, [], (0, 0))
    assert repr(game).endswith("lost together>")
    assert "dive: 0 of 4 tentacles, 0 of 8 air left" in str(game)


def passing_to_a_red_row():
    """Seat 1 has begun a green row, and holds a card that suits only it and one that suits both."""
    game = dive("red-blue yellow-green red-blue red-green yellow-green")
    play(game, "place red-blue", "pass red-green", "place yellow-green")
    return game.view(1)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_teammate_passes_the_card_that_the_next_row_needs(level):
    assert str(rc.make_bot(level, 1).choose(passing_to_a_red_row())) == "pass red-green"


def test_that_card_sparkles_and_the_hint_says_whom_it_helps():
    view = passing_to_a_red_row()
    assert parts("jellyfish").page().sparkling(view) == {"red-green"}
    assert hint(view, "en", ["Ana", "Ben"]).reason == "Ana can make the run longer with this card."


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_beginner_wins_nine_dives_in_ten_with_any_robot(level):
    bots = ["beginner", level]
    played = rc.simulate("jellyfish", variant="together", bots=bots, games=1000, seed=1, rotate=True, workers=1)
    assert played.team_wins >= 900
