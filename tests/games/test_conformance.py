"""Whole recorded games, checked move by move."""

import pytest

import rainbowcards as rc
from tests.games import recorded

GAMES = ("jellyfish", "rainbow", "goal", "together", "sunset")


def cases(name):
    return [pytest.param(case, id=f"{name}-{number}") for number, case in enumerate(recorded.cases(name), start=1)]


@pytest.mark.parametrize("case", [case for name in GAMES for case in cases(name)])
def test_game_agrees_move_by_move(case):
    record = case["record"]
    game = rc.new_game(record["game"], chance=record["chance"], **record["options"])
    for move, (seat, legal) in zip(record["moves"], case["decisions"], strict=True):
        assert (game.seat, sorted(map(str, game.legal_moves())), game.winners) == (seat, legal, [])
        game.play(move)
    assert (game.seat, game.legal_moves(), game.winners) == (None, [], case["winners"])
    assert game.record().to_dict() == record
    assert rc.replay(record).view(0) == game.view(0)


@pytest.mark.parametrize("case", cases("refused"))
def test_record_is_refused(case):
    with pytest.raises(rc.RecordError):
        rc.replay(case["record"])
