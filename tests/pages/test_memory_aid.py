"""Rainbow's memory aid tells the truth about every copy of a card."""

import random
from xml.etree import ElementTree

import rainbowcards as rc
from rainbowcards.web.pages.stage.drawing import Stage
from tests.browser.positions import screen_of

# It lacks the triangle's first and last cards.
DECK = {f"circle-{number}": 3 for number in range(1, 8)} | {f"triangle-{number}": 1 for number in range(2, 7)}


def drawn(game):
    """The legend's words, and each row's cards as lists of their marks' words."""
    stage = Stage(screen_of(game), "en")
    legend, *rows = ElementTree.fromstring(f"<div>{stage.template.memory(stage)}</div>")
    marks = [
        [["".join(list(mark.itertext())) for mark in card.findall("span[@class='where']/*")] for card in row]
        for row in rows
    ]
    return "".join(legend.itertext()), marks


def test_each_shape_has_its_own_row_and_every_copy_a_mark():
    chance = [
        "circle-1",
        "circle-3",
        "circle-1",
        "circle-3",
        *(f"circle-{n}" for n in (4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 1)),
    ]
    legend, (circles, triangles) = drawn(rc.new_game("rainbow", deck=DECK, chance=chance))
    assert circles[:2] == [["Fox×2", "Laid down"], ["?Not seen yet×3"]]
    assert triangles == [[], *[["?Not seen yet"]] * 5, []]
    assert all(words in legend for words in ("Fox", "Laid down", "Not seen yet"))


def test_after_a_reshuffle_no_card_is_called_unseen():
    game, luck = rc.new_game("rainbow", deck=DECK, seed=1), random.Random(1)
    while not any(event.kind == "reshuffle" for event in game.view(0).events):
        moves = [str(move) for move in game.legal_moves()]
        game.play("draw" if "draw" in moves else luck.choice(moves))
    legend, rows = drawn(game)
    assert "Not seen" not in f"{legend}{rows}"
    assert "Shuffled back" in legend
    assert "Shuffled back" in str(rows)
