import re
from functools import cache
from xml.etree import ElementTree

import pytest

import rainbowcards as rc
from rainbowcards.art.ending import group_drawing
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sprites import Ending
from rainbowcards.games import catalog
from rainbowcards.games.jellyfish.art.photograph import last_tips
from rainbowcards.games.rainbow.art.meadow import own_arc

FACES = ("avatar-fox", "bot-expert", "avatar-panda", "bot-easy")
BACKWARDS = {"colours": {"circle": ["violet", "indigo", "blue", "green", "yellow", "orange", "red"]}}


@cache
def last_views(name, players, **options):
    game, bot = rc.new_game(name, players, seed=3, **options), rc.make_bot("medium", 1)
    while game.seat is not None:
        game.play(bot.choose(game.view(game.seat)))
    return [game.view(seat) for seat in range(players)]


@pytest.mark.parametrize("outline", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", [*catalog.NAMES, None])
@pytest.mark.slow
def test_an_ending_stands_alone_and_has_every_player(name, players, outline):
    ending = catalog.parts(name).art().ending if name else group_drawing
    picture = ending(Ending(last_views(name or "jellyfish", players, goal=5), FACES[:players], outline=outline))
    root = ElementTree.fromstring(picture)
    identifiers = [element.get("id") for element in root.iter() if element.get("id")]
    assert sorted({*re.findall(r'href="#?([^"]+)"', picture)}) == sorted(identifiers)
    assert all(f'common-{face}"' in picture for face in FACES[:players])
    assert root.get("viewBox")
    assert not "".join(root.itertext())
    assert (set(re.findall(r'(?:fill|stroke)="([^"]+)"', picture)) == {"#000", "#fff", "none"}) == outline


def test_every_tentacle_gets_a_tip_of_its_own():
    views = last_views("jellyfish", 4)
    winner, tips = views[0].winners[0], last_tips(views)
    assert len(set(tips)) == 4
    assert tips[winner] == views[0].board.tips[winner]
    secret = last_views("jellyfish", 4, variant="professor")
    assert last_tips(secret) == [view.board.tips[view.seat] for view in secret]


@pytest.mark.parametrize("goal", [4, 6, 7])
def test_an_arc_has_a_band_for_each_card_held_and_a_gap_for_each_one_missing(goal):
    for view in last_views("rainbow", 3, rainbows=4, goal=goal):
        held, drawn = len(view.board.best_places), own_arc(view)
        assert (drawn.count("band held"), drawn.count("band gap")) == (held, max(0, goal - held))


def test_a_shapes_own_order_shows_on_its_cards_and_in_their_names():
    art, words = catalog.parts("rainbow").art(), catalog.words("rainbow")
    names = {colour.fill: name for name, colour in COLOURS.items()}
    shown = re.findall(r"#\w{6}", art.sprite_for(BACKWARDS).use("circle-1"))
    assert [names[fill] for fill in shown if fill in names] == ["violet", *BACKWARDS["colours"]["circle"]]
    assert art.sprite_for(BACKWARDS).use("square-1") == art.sprite.use("square-1")
    assert art.sprite_for({}) is art.sprite
    assert words.with_options(BACKWARDS).card("circle-1") == "violet circle 1"
    assert words.card("circle-1") == "red circle 1"
    view = rc.new_game("rainbow", chance=["circle-1"], seed=1, **BACKWARDS).view(0)
    assert art.sprite_for(BACKWARDS).piece("circle-1").body in view._repr_svg_()
