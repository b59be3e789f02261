import random
import re
from xml.etree import ElementTree

import pytest

import rainbowcards as rc
from rainbowcards.art.sprites import piece_id
from rainbowcards.games import catalog


def played(name, moves, **options):
    game, luck = rc.new_game(name, players=3, seed=5, **options), random.Random(5)
    for _ in range(moves):
        if game.seat is not None:
            game.play(luck.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("name", catalog.NAMES)
def test_a_picture_stands_alone_and_shows_the_hand(name, seat):
    view = played(name, 12).view(seat)
    picture = view._repr_svg_()
    identifiers = {element.get("id") for element in ElementTree.fromstring(picture).iter()}
    assert {address.removeprefix("#") for address in re.findall(r'href="([^"]+)"', picture)} <= identifiers
    assert {f"{name}-{piece_id(card)}" for card in view.hand} <= identifiers
    assert f"Seat {view.to_move} to move" in picture


def test_a_secret_tip_lies_by_its_holders_hand_and_not_on_the_row():
    game = played("jellyfish", 4, variant="professor")
    own = game.view(0)._repr_svg_()
    assert f'"#jellyfish-tip_{game.view(0).board.tips[0]}"' in own
    assert "row-0-tip" not in own
    assert "jellyfish-tip_" not in game.view(None)._repr_svg_()


def test_a_finished_game_names_its_winner():
    game = played("jellyfish", 500)
    assert f"Won by seat {game.winners[0]}" in game.view(None)._repr_svg_()
