"""Keeping what a macro returned never changes a drawing."""

import random

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from rainbowcards.web.pages.stage.drawing import Stage, draw_stage
from rainbowcards.web.rendering.templates import macros_of, reused
from tests.browser.positions import screen_of


@pytest.mark.parametrize("name", catalog.NAMES)
@pytest.mark.slow
def test_a_stage_is_the_same_whatever_was_drawn_before(name):
    game, luck, wanted = rc.new_game(name, 3, seed=1), random.Random(1), []
    while game.seat is not None and len(wanted) < 80:
        wanted += [(screen_of(game), language) for language in ("en", "cs")]
        game.play(luck.choice(game.legal_moves()))
    for each, drawing in [(each, draw_stage(*each)) for each in wanted]:
        reused.cache_clear()
        assert draw_stage(*each) == drawing


def test_an_argument_that_could_change_unnoticed_is_refused():
    stage = Stage(screen_of(rc.new_game("rainbow", 2, seed=1)), "en")
    with pytest.raises(TypeError, match="compared by value"):
        reused(macros_of("pieces.html", "en").cover, "", ("badge", stage))
