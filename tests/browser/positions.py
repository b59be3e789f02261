"""Positions that real play reaches too rarely to wait for, drawn by the real templates onto a real page."""

import random
from dataclasses import replace
from itertools import count

import rainbowcards as rc
from rainbowcards.tables.screens import Screen, SeatOnScreen
from rainbowcards.web.pages.stage.drawing import draw_stage
from tests.browser.devices import READY
from tests.browser.players import wait_for

# The first time, the page is made to open its socket again, and is given one that brings nothing but these drawings.
PUSH = """(data) => {
  if (!window.socket) {
    window.WebSocket = class {
      constructor() { window.socket = this; }
      send() { this.onmessage({ data: "pong" }); }
      close() {}
    };
    dispatchEvent(new Event("online"));
  }
  window.socket.onmessage({ data });
}"""

SEATS = (
    SeatOnScreen("person", "", "fox", 3),
    SeatOnScreen("person", "Great-grandmother Philomena Wolfeschlegelsteinhausenberger", "owl", 1),
    SeatOnScreen("bot", "", "frog", 0, level="medium"),
    SeatOnScreen("person", "Žofie", "panda", 2, away=True),
)
_versions = count(1_000_000)


def questions(name, players, **options):
    """For each kind of question, a game that asks it with as many moves and as much on the table as can be found."""
    found = {}
    for seed in range(15):
        game, luck = rc.new_game(name, players, seed=seed, **options), random.Random(seed)
        while game.seat is not None and len(game.steps) < 150:
            view = game.view(game.seat)
            crowding = (len(view.hand), len(view.legal_moves()), len(game.steps))
            if view.phase not in found or crowding > found[view.phase][0]:
                found[view.phase] = crowding, game.copy()
            game.play(luck.choice(game.legal_moves()))
    games = {phase: game for phase, (_, game) in found.items()}
    game, bot = rc.new_game(name, players, seed=1, **options), rc.make_bot("medium", 1)
    while game.seat is not None:
        last = game.copy()
        game.play(bot.choose(game.view(game.seat)))
    return {last.view(None).phase: last} | games | {"over": game}


def screen_of(game, **changes):
    """The game on the device of the seat that is to move."""
    seat = game.seat or 0
    view = game.view(seat)
    own = [step.events_before for step in game.steps if step.seat == seat][-1:] or [0]
    screen = Screen(
        code="TEST",
        version=next(_versions),
        game=game.name,
        options=game.options,
        status="over" if game.seat is None else "playing",
        game_number=next(_versions),
        seats=tuple(
            replace(each, mine=True, away=False) if each is SEATS[seat] else each for each in SEATS[: game.players]
        ),
        is_host=True,
        seat=seat,
        curtain=None,
        view=view,
        public_view=game.view(None),
        since=own[0] + 1,
        last_move=own[0],
        legal_moves=tuple(view.legal_moves()),
        can_undo=game.seat is not None,
        can_go_on=game.seat is None,
        ended=False,
        open_hands=False,
        hands={},
        hints=True,
        standing_answers=(),
        championship=None,
        tally=(12, 0, 3, 1)[: game.players],
        final_views=tuple(map(game.view, range(game.players))) if game.seat is None else (),
    )
    return replace(screen, **changes)


def show(page, screen, language="en"):
    html = draw_stage(screen, language, screen.view.event_count)
    page.evaluate(PUSH, str(html))
    wait_for(page, f'{READY} #stage[data-version="{screen.version}"]')
