"""`view.sample` and `game.copy(seed=)`."""

import pickle
from collections import Counter
from itertools import islice

import pytest

import rainbowcards as rc
from tests.bots.playing import views
from tests.games.positions import rainbow

SETUPS = [
    ("jellyfish", {"players": 3, "variant": "professor", "goal": [3, 4, 5]}),
    ("rainbow", {"players": 3, "rain": "hard", "rainbows": 4}),
]


def everything(game):
    return [game.view(seat).to_dict() for seat in range(game.players)]


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_a_sample_fits_every_viewer_and_can_be_played_on(name, options):
    game = rc.new_game(name, seed=1, **options)
    for number, _ in enumerate(islice(views(game, "beginner"), 150)):
        view = game.view([0, 1, 2, None][number % 4])
        world = view.sample(seed=number)
        seen = world.view(view.seat)
        assert (seen.hand, seen.board, seen.legal_moves()) == (view.hand, view.board, view.legal_moves())
        for seat, known in enumerate(view.remembered):
            assert Counter(known) <= Counter(world.view(seat).hand)
        assert len(list(islice(views(world, "expert"), 6))) == 6 or world.winners


def test_a_sample_depends_on_its_seed_and_on_no_hidden_card():
    hands = ("square:123456 sun", "octagon:123456 rain")
    one, other = (rainbow(["circle:12345 rain sun", hand]).view(0) for hand in hands)
    assert everything(one.sample(seed=1)) == everything(other.sample(seed=1)) != everything(one.sample(seed=2))
    assert everything(pickle.loads(pickle.dumps(one)).sample(seed=1)) == everything(one.sample(seed=1))


def test_a_sampled_game_and_its_copy_have_no_record():
    world = rc.new_game("jellyfish", seed=1).view(0).sample()
    for game in (world, world.copy()):
        with pytest.raises(rc.RecordError, match="no past"):
            game.record()


def test_a_copy_with_a_seed_has_the_same_position_and_other_luck():
    game = rc.new_game("rainbow", seed=1)
    before, drawn = everything(game), []
    for seed in (None, None, 2, 2, 3):
        twin = game.copy(seed=seed)
        assert everything(twin) == before
        list(islice(views(twin, "medium"), 20))
        drawn.append(rc.replay(twin.record()).record().chance)
    assert drawn[0] == drawn[1] != drawn[2] == drawn[3] != drawn[4]
    assert everything(game) == before
