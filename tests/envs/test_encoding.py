import hashlib
import pickle
from collections import Counter

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.envs import Encoding
from tests.envs.variants import SAMPLE, SECRETLY_DIFFERENT


def counted(encoding, values):
    return {card: int(count) for card, count in zip(encoding.cards, values, strict=True) if count}


def positions(game, options, seed, moves=80):
    played, bot = rc.new_game(game, seed=seed, **options), rc.make_bot("random", seed)
    while played.seat is not None and len(played.steps) < moves:
        yield played
        played.play(bot.choose(played.view(played.seat)))
    yield played


@pytest.mark.parametrize(("game", "options"), SAMPLE)
def test_an_observation_says_what_the_view_says(game, options):
    encoding = Encoding(game, **options)
    for played in positions(game, options, seed=3):
        for seat in range(played.players):
            view = played.view(seat)
            observation = encoding.observe(view)
            seen = encoding.split(observation)
            seats = [(seat + distance) % view.players for distance in range(view.players)]
            assert ((observation >= 0) & (observation <= encoding.high)).all()
            assert encoding.axes["phase"][0][seen["phase"].argmax()] == view.phase
            assert seen["to_move"].tolist() == [other == view.to_move for other in seats]
            assert seen["target"].tolist() == [other == view.target for other in seats]
            assert seen["hand_sizes"].tolist() == [view.hand_sizes[other] for other in seats]
            assert counted(encoding, seen["hand"]) == Counter(view.hand)
            for values, other in zip(seen["remembered"], seats[1:], strict=True):
                assert counted(encoding, values) == Counter(view.remembered[other])
            hidden = sum(view.hand_sizes) + view.deck_size - sum(map(len, view.remembered))
            assert seen["unseen"].sum() + seen["astray"].max(axis=0).sum() == hidden


@pytest.mark.parametrize(("game", "options"), SAMPLE)
def test_the_mask_has_the_legal_moves_and_no_other(game, options):
    encoding = Encoding(game, **options)
    for played in positions(game, options, seed=4):
        for view in map(played.view, range(played.players)):
            actions = encoding.mask(view).nonzero()[0]
            assert {encoding.move(view, action) for action in actions} == set(view.legal_moves())
            assert sorted(encoding.action(view, move) for move in view.legal_moves()) == actions.tolist()


@pytest.mark.parametrize("game", SECRETLY_DIFFERENT)
def test_unseen_cards_change_no_observation(game):
    encoding = Encoding(game, 3)
    one, other = (rc.new_game(game, 3, chance=chance) for chance in SECRETLY_DIFFERENT[game])
    alike = [(encoding.observe(one.view(seat)) == encoding.observe(other.view(seat))).all() for seat in range(3)]
    assert alike == [True, False, True]


def test_jellyfish_shows_rows_runs_and_the_seats_own_tip():
    chance = ["red-yellow", "green-blue", "red-blue", "red-green", "red-yellow", "red-green", "yellow-blue"]
    game = rc.new_game("jellyfish", variant="professor", chance=chance, seed=1)
    for move in ("place red-blue", "pass red-green", "place yellow-blue", "pass red-green", "place red-yellow"):
        game.play(move)
    encoding = Encoding("jellyfish", variant="professor")
    seen = encoding.split(encoding.observe(game.view(1)))
    assert encoding.axes["runs"] == ((0, 1), ("red", "yellow", "green", "blue"))
    assert seen["runs"].tolist() == [[0, 1, 0, 1], [2, 1, 0, 0]]
    assert seen["longest_runs"][1].tolist() == [2, 1, 0, 1]
    assert seen["row_ends"][1, :3].tolist() == [[1, 1, 0, 0], [1, 0, 0, 1], [0, 0, 0, 0]]
    assert seen["tip"].tolist() == [0, 0, 1, 1]
    assert counted(encoding, seen["remembered"][0]) == {"red-green": 1}


def test_rainbow_remembers_who_took_a_card_and_that_it_may_have_moved_on():
    game = rc.new_game("rainbow", 3, chance=SECRETLY_DIFFERENT["rainbow"][0], seed=1)
    encoding, top = Encoding("rainbow", 3), game.view(None).board.top_discard
    game.play("take")
    game.play("discard sun")
    seen = encoding.split(encoding.observe(game.view(2)))
    assert counted(encoding, seen["remembered"][0]) == {top: 1}
    assert counted(encoding, seen["top_discard"]) == {"sun": 1}
    assert seen["shapes"][1].tolist() == [0, 0, 0, 0, 1, 0, 0]
    game.play("steal 0", chance=[top])
    game.play("yield")
    seen = encoding.split(encoding.observe(game.view(2)))
    assert (seen["remembered"].any(), counted(encoding, seen["astray"][0])) == (False, {top: 1})


def test_seats_in_actions_are_counted_from_the_mover():
    encoding, view = Encoding("rainbow", 3), rc.new_game("rainbow", 3, first=2, seed=1).view(2)
    assert str(encoding.move(view, encoding.actions.index("steal +1"))) == "steal 0"


@pytest.mark.parametrize(
    ("game", "players", "sizes", "fingerprint"),
    [
        ("jellyfish", 2, (258, 80), "0b54b4a3fd1b"),
        ("jellyfish", 4, (452, 84), "cd9d395ebd68"),
        ("rainbow", 2, (398, 110), "56a2d8567ce1"),
        ("rainbow", 4, (624, 112), "ce5d21e8b931"),
    ],
)
def test_the_layout_that_trained_models_depend_on_stays(game, players, sizes, fingerprint):
    encoding = Encoding(game, players)
    assert (len(encoding.high), len(encoding.actions)) == sizes
    assert hashlib.sha256(repr((encoding.axes, encoding.actions)).encode()).hexdigest()[:12] == fingerprint


def test_a_batch_splits_and_a_pickled_encoding_agrees():
    encoding, game = Encoding("rainbow", rainbows=3), rc.new_game("rainbow", rainbows=3, seed=1)
    batch = np.stack([pickle.loads(pickle.dumps(encoding)).observe(game.view(seat)) for seat in (0, 1)])
    assert counted(encoding, encoding.split(batch)["hand"][1]) == Counter(game.view(1).hand)


def test_a_view_of_another_game_is_refused():
    encoding = Encoding("jellyfish")
    for game in (rc.new_game("rainbow"), rc.new_game("jellyfish", 3), rc.new_game("jellyfish", deck={"red-blue": 9})):
        with pytest.raises(rc.OptionError, match="this encoding is for jellyfish with 2 players"):
            encoding.observe(game.view(0))
    with pytest.raises(rc.OptionError, match="onlooker"):
        encoding.mask(rc.new_game("jellyfish").view(None))
    with pytest.raises(rc.IllegalMoveError, match='did you mean "place red-blue"'):
        encoding.action(rc.new_game("jellyfish").view(0), "place red-blu")
