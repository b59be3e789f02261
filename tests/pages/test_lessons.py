"""The guided games are real games, by the real rules."""

import pytest

import rainbowcards as rc
from rainbowcards import games
from rainbowcards.web.lessons import lesson

SPECIAL_MOVES = {
    "jellyfish": {"school", "shark", "finish"},
    "rainbow": {"draw", "take", "steal", "shield", "rain", "claim"},
}
every_game = pytest.mark.parametrize("game", games.NAMES)


@every_game
def test_the_record_replays_and_the_child_wins(game):
    assert rc.replay(lesson(game).record).winners == [0]


@every_game
def test_the_childs_moves_and_no_others_have_a_caption(game):
    steps = rc.replay(lesson(game).record).steps
    assert [beat.caption is not None for beat in lesson(game).beats] == [step.seat == 0 for step in steps]
    assert [beat.chance for beat in lesson(game).beats] == [step.chance for step in steps]


@every_game
def test_the_child_makes_every_special_move(game):
    made = {beat.move.split()[0] for beat in lesson(game).beats if beat.caption}
    assert SPECIAL_MOVES[game] <= made


def test_the_child_meets_every_creature():
    placed = [beat.move for beat in lesson("jellyfish").beats if beat.caption and beat.move.startswith("place")]
    assert {move.partition("+")[2] for move in placed} == {"", "school", "shark", "rare"}
