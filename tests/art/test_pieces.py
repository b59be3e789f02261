import gzip
import io
import logging
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from fpdf import FPDF

from rainbowcards.art.palette import COLOURS, silhouette
from rainbowcards.games import catalog
from rainbowcards.games.jellyfish.rules import cards as jellyfish_cards
from rainbowcards.games.rainbow.rules import cards as rainbow_cards
from rainbowcards.games.rainbow.rules.colours import SEQUENCES
from rainbowcards.web.rendering.templates import sprite_named

FLAT_ELEMENTS = {"svg", "symbol", "g", "path", "circle", "ellipse", "rect"}
CARDS = {"jellyfish": jellyfish_cards.DECK_NAMES, "rainbow": rainbow_cards.NAMES}


def shows_symbol(drawing, colour):
    outline = re.search(r'<path d="[^"]+"|<circle cx="[^"]+" cy="[^"]+" r="[^"]+"', silhouette(colour, "#fff", 1))
    return outline.group() in drawing.body


@pytest.mark.parametrize("sprite", ["common", *catalog.NAMES])
def test_a_sprite_holds_every_piece_in_flat_shapes_without_styles(sprite):
    root = ElementTree.fromstring(sprite_named(sprite).svg())
    assert len({symbol.get("id") for symbol in root}) == len(sprite_named(sprite).painters)
    assert {element.tag.split("}")[1] for element in root.iter()} <= FLAT_ELEMENTS
    assert not re.search(r"style|url\(|\d\.\d{4}", sprite_named(sprite).svg())


@pytest.mark.parametrize("sprite", ["common", *catalog.NAMES])
def test_a_sprite_is_light(sprite):
    assert len(gzip.compress(sprite_named(sprite).svg().encode(), 6)) < (20_000 if sprite == "common" else 40_000)


@pytest.mark.parametrize("sprite", ["common", *catalog.NAMES])
def test_use_points_into_the_sprite(sprite):
    for name in sprite_named(sprite).painters:
        address, identifier = ElementTree.fromstring(sprite_named(sprite).use(name))[0].get("href").split("#")
        assert address == f"art/{sprite}.svg"
        assert re.fullmatch(r"[\w-]+", identifier)
        assert f'<symbol id="{identifier}"' in sprite_named(sprite).svg()


def test_a_class_stays_inside_its_attribute():
    assert ElementTree.fromstring(sprite_named("common").use("logo", 'a" b="<')).get("class") == 'a" b="<'


def test_an_unknown_name_is_answered_with_the_nearest():
    with pytest.raises(LookupError, match='did you mean "red-yellow"'):
        sprite_named("jellyfish").piece("red-yelow")


@pytest.mark.parametrize("ink_saving", [False, True])
def test_a_jellyfish_card_shows_its_own_two_colours_and_symbols(ink_saving):
    for name in CARDS["jellyfish"]:
        drawing = sprite_named("jellyfish").piece(name, ink_saving=ink_saving)
        named = {colour for colour in jellyfish_cards.COLOURS if colour in name}
        assert {colour for colour in jellyfish_cards.COLOURS if shows_symbol(drawing, colour)} == named
        assert all(COLOURS[colour].fill in drawing.body for colour in named)


@pytest.mark.parametrize("ink_saving", [False, True])
def test_a_rainbow_card_shows_its_colour_and_then_its_sequence(ink_saving):
    names = {colour.fill: name for name, colour in COLOURS.items()}
    for shape, sequence in SEQUENCES.items():
        for place, colour in enumerate(sequence, 1):
            drawing = sprite_named("rainbow").piece(f"{shape}-{place}", ink_saving=ink_saving)
            assert [names[fill] for fill in re.findall(r"#\w{6}", drawing.body) if fill in names] == [colour, *sequence]
            assert all(shows_symbol(drawing, other) for other in sequence)


@pytest.mark.parametrize("colours", [jellyfish_cards.COLOURS, rainbow_cards.COLOURS])
def test_no_two_colours_of_a_game_share_a_symbol(colours):
    assert len({sprite_named("common").piece(f"mark-{colour}") for colour in colours}) == len(colours)


@pytest.mark.parametrize("game", CARDS)
def test_every_component_is_a_card_with_a_white_ground_when_saving_ink(game):
    for component in catalog.parts(game).art().components(dict.fromkeys(CARDS[game], 1)):
        for side in (component.front, component.back):
            drawing = sprite_named(game).piece(side, ink_saving=True)
            assert drawing.width / drawing.height == pytest.approx(63 / 88, abs=0.005)
            assert ElementTree.fromstring(drawing.svg())[0][0].get("fill") == "#fff"


def test_jellyfish_components_follow_the_deck():
    components = catalog.parts("jellyfish").art().components({"red-purple": 9, "tip red-purple": 2})
    assert Counter({(c.front, c.back): c.count for c in components}) == {
        ("red-purple", "back"): 9,
        ("tip red-purple", "tip-back"): 2,
        ("body-1", "body-1"): 1,
        ("body-2", "body-2"): 1,
        ("body-3", "body-3-empty"): 1,
        ("body-4", "body-4-empty"): 1,
        ("start", "start"): 1,
    }


def test_rainbow_components_add_the_treasure_and_seven_levels():
    fronts = {component.front: component.count for component in catalog.parts("rainbow").art().components({"sun": 3})}
    assert fronts == {"sun": 3, "treasure": 1, **{f"level-{level}": 1 for level in range(1, 8)}}


@pytest.mark.parametrize(("game", "name"), [("jellyfish", "red-orange+rare"), ("rainbow", "heptagon-3")])
def test_a_card_goes_into_a_pdf_with_nothing_ignored(game, name, caplog):
    pdf = FPDF()
    pdf.add_page()
    with caplog.at_level(logging.WARNING):
        pdf.image(io.BytesIO(sprite_named(game).piece(name).svg().encode()), w=63)
    assert not caplog.records
    assert pdf.pages[1].contents.count(b" c ") > 50
