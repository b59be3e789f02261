"""Devices share the drawing of the public board, and nothing else."""

import random
import re
from dataclasses import replace

import pytest

import rainbowcards as rc
from rainbowcards.web.pages.stage import public_board
from rainbowcards.web.pages.stage.drawing import Stage, draw_stage
from rainbowcards.web.pages.stage.public_board import PublicBoard
from tests.browser.positions import screen_of
from tests.web.test_secrets import UNIQUE_JELLYFISH, cards_in

GAMES = {
    "jellyfish": ("jellyfish", {"deck": UNIQUE_JELLYFISH}),
    "professor": ("jellyfish", {"deck": UNIQUE_JELLYFISH, "variant": "professor"}),
    "rainbow": ("rainbow", {"rain": "hard", "rainbows": 4, "goal": [7, 6, 5]}),
}
each_game = pytest.mark.parametrize(("name", "options"), GAMES.values(), ids=GAMES)


def positions(name, options, moves=25):
    game, luck = rc.new_game(name, 3, seed=1, **options), random.Random(1)
    while game.seat is not None and len(game.steps) < moves:
        yield game
        game.play(luck.choice(game.legal_moves()))


def screens(game):
    """One version on four devices: a seat with every hand open, the two other seats, and an onlooker."""
    table, found = screen_of(game), []
    for seat in (0, 1, 2, None):
        view, hands = game.view(seat), {other: game.view(other).hand for other in (1, 2) if seat == 0}
        found.append(replace(table, seat=seat, view=view, legal_moves=tuple(view.legal_moves()), hands=hands))
    return found


@pytest.fixture
def drawings(monkeypatch):
    """For each public board, all that it has been asked to draw."""
    found, draw = {}, PublicBoard.draw

    def noted(board, macro, *arguments):
        html = draw(board, macro, *arguments)
        found.setdefault(board, []).append(html)
        return html

    monkeypatch.setattr(PublicBoard, "draw", noted)
    return found


@each_game
def test_no_hidden_card_reaches_a_shared_drawing(name, options, drawings):
    for game in positions(name, options):
        drawings.clear()
        stages = [draw_stage(screen, "en") for screen in screens(game)]
        unique = {card for card, copies in game.deck.items() if copies == 1}
        hidden = unique - {event.card for event in game.view(None).events}
        [(shared, parts)] = [(board, parts) for board, parts in drawings.items() if board.view.seat is None]
        assert shared.view == game.view(None)
        assert not cards_in("".join(parts) + stages[-1], hidden)
        for seat in (1, 2):
            seen = {event.card for event in game.view(seat).events}
            assert set(game.view(seat).hand) & hidden <= cards_in(stages[seat], hidden) <= seen


@each_game
def test_a_stage_is_the_same_whoever_was_drawn_for_before(name, options, monkeypatch):
    wanted = []
    for game in positions(name, options, moves=12):
        for screen in screens(game):
            away = tuple(replace(seat, away=True) for seat in screen.seats)
            renamed = tuple(replace(seat, name="Eva") for seat in screen.seats)
            changes = [{"seats": away}, {"seats": renamed}, {"status": "stopped"}]
            wanted += [(screen, "en"), (screen, "cs"), *((replace(screen, **change), "en") for change in changes)]
    in_turn = [draw_stage(*each) for each in wanted]
    monkeypatch.setattr(public_board, "_shared_board", PublicBoard)
    monkeypatch.setattr(PublicBoard, "draw", lambda board, macro, *arguments: macro(board, *arguments))
    assert in_turn == [draw_stage(*each) for each in wanted]


def test_a_board_is_drawn_once_for_each_version_and_language():
    first, *others = screens(rc.new_game("jellyfish", 3, seed=1))
    board, calls = Stage(first, "en").public, []
    for screen in (first, *others):
        Stage(screen, "en").public.draw(calls.append)
    assert calls == [board]
    assert Stage(first, "cs").public is not board
    assert Stage(replace(first, version=first.version + 1), "en").public is not board


def test_a_secret_tip_shapes_the_run_only_for_its_holder():
    chance = ["red-yellow", "green-blue", "green-blue", "red-blue", "yellow-green", "yellow-blue"]
    game = rc.new_game("jellyfish", variant="professor", chance=chance, seed=1)
    game.play("place green-blue")
    table = screen_of(game)
    stages = [draw_stage(replace(table, seat=seat, view=game.view(seat), legal_moves=()), "en") for seat in (0, 1)]
    assert [len(re.findall(r"Run: \w+, 1 long", stage)) for stage in stages] == [0, 1]
