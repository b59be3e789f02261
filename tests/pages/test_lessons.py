"""The guided games are real games, by the real rules."""

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from rainbowcards.web.rendering.templates import page_of

SPECIAL_MOVES = {
    "jellyfish": {"school", "shark", "finish"},
    "rainbow": {"draw", "take", "steal", "shield", "rain", "claim"},
}
every_game = pytest.mark.parametrize("game", catalog.NAMES)


@every_game
def test_the_record_replays_and_the_child_wins(game):
    assert rc.replay(page_of(game).lesson.record).winners == [0]


@every_game
def test_the_childs_moves_and_no_others_have_a_caption(game):
    steps = rc.replay(page_of(game).lesson.record).steps
    assert [scripted.caption is not None for scripted in page_of(game).lesson.moves] == [
        step.seat == 0 for step in steps
    ]
    assert [scripted.chance for scripted in page_of(game).lesson.moves] == [step.chance for step in steps]


@every_game
def test_the_child_makes_every_special_move(game):
    made = {scripted.move.split()[0] for scripted in page_of(game).lesson.moves if scripted.caption}
    assert SPECIAL_MOVES[game] <= made


def test_the_child_meets_every_creature():
    placed = [
        scripted.move
        for scripted in page_of("jellyfish").lesson.moves
        if scripted.caption and scripted.move.startswith("place")
    ]
    assert {move.partition("+")[2] for move in placed} == {"", "school", "shark", "rare"}
