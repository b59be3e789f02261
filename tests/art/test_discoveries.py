import math
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from rainbowcards.art.discoveries import SCENE_HEIGHT, SCENE_WIDTH
from rainbowcards.art.palette import COLOURS
from rainbowcards.art.sprites import Ending
from rainbowcards.games import catalog
from rainbowcards.games.jellyfish.art import looks
from rainbowcards.games.jellyfish.art.creatures import JELLY_DARK, TENTACLE_COLOURS
from rainbowcards.games.jellyfish.art.photograph import teams_rows
from rainbowcards.games.jellyfish.art.seas import SEAS
from rainbowcards.games.rainbow.art.lands import LANDS
from rainbowcards.locale import LANGUAGES
from tests.art.test_endings import FACES, last_views

STORED_NAMES = {
    "jellyfish": "anglerfish clam clownfish crab dolphin lobster mermaid narwhal octopus pufferfish ray seal "
    "snail squid starfish turtle walrus whale",
    "rainbow": "aeroplane balloon bell boat butterfly crown dinosaur drum duck fire-engine kite rocket snow-globe "
    "teddy train trumpet unicorn wand",
}


@pytest.fixture(params=STORED_NAMES)
def game(request):
    return request.param


@pytest.fixture
def collection(game):
    return catalog.parts(game).art().collection


def paints(svg):
    return set(re.findall(r'(?:fill|stroke)="([^"]+)"', svg))


def test_what_families_have_stored_keeps_its_meaning(game, collection):
    assert set(STORED_NAMES[game].split()) <= collection.by_name.keys()
    assert [len(each) for each in (looks.SKINS, looks.PATTERNS, looks.HATS, SEAS, LANDS)] == [7, 5, 11, 8, 8]


def test_each_has_its_own_drawing_sound_and_name_in_every_language(game, collection):
    found = collection.discoveries
    assert len({each.draw() for each in found}) == len({each.sound for each in found}) == len(found) >= 16
    for language in LANGUAGES:
        assert len({catalog.words(game, language).gettext(each.title) for each in found}) == len(found)


def test_each_has_room_of_its_own_in_the_scene(collection):
    spots = [each.spot for each in collection.discoveries]
    for x, y, size in spots:
        assert size / 2 <= min(x, y, SCENE_WIDTH - x, SCENE_HEIGHT - y)
    for one, other in combinations(spots, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= 0.95 * (one.size + other.size) / 2


def test_pages_to_colour_in_are_black_and_white_and_have_only_what_is_found(collection):
    first, second, *_ = collection.discoveries
    for page in (*(each.colouring_page() for each in collection.discoveries), collection.colouring_page({first.name})):
        ElementTree.fromstring(page)
        assert paints(page) == {"#000", "#fff", "none"}
    shapes = [set(re.findall(r' d="([^"]+)"', each.colouring_page())) for each in (first, second)]
    in_scene = set(re.findall(r' d="([^"]+)"', collection.colouring_page({first.name})))
    assert (shapes[0] <= in_scene, shapes[1] <= in_scene) == (True, False)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.slow
def test_every_scenery_stands_alone_with_its_players_and_discovery(game, collection, players):
    draw, views = catalog.parts(game).art().ending, last_views(game, players, goal=5)
    for look, discovery in enumerate(collection.discoveries[:11]):
        picture = draw(Ending(views, FACES[:players], look=look, discovery=discovery))
        identifiers = [each.get("id") for each in ElementTree.fromstring(picture).iter() if each.get("id")]
        assert sorted({*re.findall(r'href="#?([^"]+)"', picture)}) == sorted(identifiers)
        assert discovery.draw() in picture
        assert all(f'common-{face}"' in picture for face in FACES[:players])
        outline = draw(Ending(views, FACES[:players], look=look, discovery=discovery, outline=True))
        assert paints(outline) == {"#000", "#fff", "none"}


def test_the_next_games_jellyfish_has_another_colour_pattern_and_hat():
    pieces = [set(re.findall(r"#((?:skin|pattern|hat)-\d+)", looks.bell(look))) for look in range(7 * 5 * 11)]
    assert {len(one | following) for one, following in pairwise(pieces)} == {6}
    assert len(set(map(frozenset, pieces))) == len(pieces)


def test_no_jellyfish_is_nearer_to_a_cards_colour_than_the_rulebooks_is():
    def to_nearest_card(fill):
        return min(
            math.dist(bytes.fromhex(fill[1:]), bytes.fromhex(COLOURS[each].fill[1:])) for each in TENTACLE_COLOURS
        )

    assert min(to_nearest_card(fill) for skin in looks.SKINS for fill in skin) >= to_nearest_card(JELLY_DARK)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("air", "is_won"), [(8, False), (57, True)])
@pytest.mark.slow
def test_a_teams_photograph_has_its_finished_tentacles_and_a_crown_for_all_or_for_none(players, air, is_won):
    art, views = catalog.parts("jellyfish").art(), last_views("jellyfish", players, variant="together", air=air)
    board, octopus = views[0].board, art.collection.by_name["octopus"]
    rows = list(teams_rows(board, range(players)).values())
    assert sorted(each for each in rows if each[1]) == sorted((each.cards, each.tip) for each in board.dive.tentacles)
    assert len(rows) == min(4, len(board.dive.tentacles) + sum(map(bool, board.rows)))
    picture = art.ending(Ending(views, FACES[:players], look=1, discovery=octopus))
    assert (octopus.draw() in picture, picture.count("M-17 0L-22-22")) == (True, players * is_won)
