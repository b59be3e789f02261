"""Looking back at a finished game: move by move on the stage, and through the coach's review."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.engine import compiling
from rainbowcards.games.catalog import setup, words
from rainbowcards.locale import translator
from rainbowcards.tables.screens import FinishedGame
from rainbowcards.web.access import finished_game, screen_for
from rainbowcards.web.families import family_of
from rainbowcards.web.pages.family import album
from rainbowcards.web.pages.review.checkpoints import checkpoints_up_to
from rainbowcards.web.pages.review.plot import Plot
from rainbowcards.web.pages.stage.drawing import draw_stage
from rainbowcards.web.pages.stage.replay import Replay
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.rendering.templates import language_of, page
from rainbowcards.web.site import site_of

T = TypeVar("T")

router = APIRouter()

AT_TABLE, IN_ALBUM = "/t/{code}/review/{number:int}", "/album/{name}/review"
STEP, CHANCES = "/{step:int}/{viewer:int}", "/chances"


@dataclass(frozen=True)
class Highlight:
    """A move worth another look. `step` is how many moves have been made once it is."""

    step: int
    seat: int
    text: str


@router.get(AT_TABLE)
async def review_at_table(request: Request, code: str, number: int) -> HTMLResponse:
    table, game = await screen_for(request, code), await finished_game(request, code, number)
    record = f"api/tables/{table.code}/record?game={number}", f"{table.game}-{table.code}-{number}.json"
    return await _page(request, game, f"/t/{table.code}/review/{number}", f"t/{table.code}", record)


@router.get(AT_TABLE + STEP)
async def step_at_table(request: Request, code: str, number: int, step: int, viewer: int) -> HTMLResponse:
    return await _step(request, await finished_game(request, code, number), step, viewer)


@router.get(AT_TABLE + CHANCES)
async def chances_at_table(request: Request, code: str, number: int) -> HTMLResponse:
    return await _chances(request, await finished_game(request, code, number))


@router.get(IN_ALBUM)
async def review_in_album(request: Request, name: str) -> HTMLResponse:
    game = await _from_album(request, name)
    record = f"album/{name}/record", f"{game.record.game}-{name}.json"
    return await _page(request, game, f"/album/{name}/review", f"album/{name}", record)


@router.get(IN_ALBUM + STEP)
async def step_in_album(request: Request, name: str, step: int, viewer: int) -> HTMLResponse:
    return await _step(request, await _from_album(request, name), step, viewer)


@router.get(IN_ALBUM + CHANCES)
async def chances_in_album(request: Request, name: str) -> HTMLResponse:
    return await _chances(request, await _from_album(request, name))


async def _from_album(request: Request, name: str) -> FinishedGame:
    return album.finished_game(await family_of(request).picture(name))


async def _page(request: Request, game: FinishedGame, address: str, back: str, record: tuple[str, str]) -> HTMLResponse:
    """`record` has the address of the game's record, and a name for its file."""
    language, viewer = language_of(request), next((index for index, seat in enumerate(game.seats) if seat.mine), 0)
    screen, stage = await _at_step(
        request, game, 0, lambda replay: (replay.screen(viewer), _draw(replay, viewer, language))
    )
    return page(
        request,
        "review/page.html",
        screen=screen,
        words=words(game.record.game, language),
        labels=labels_of(game.seats, language),
        stage=stage,
        address=address,
        back=back,
        record=record,
        steps=len(game.record.moves),
        viewer=viewer,
        chart=compiling.status(),
    )


async def _step(request: Request, game: FinishedGame, step: int, viewer: int) -> HTMLResponse:
    """The stage after so many moves, as one seat sees it, with the other hands open."""
    language = language_of(request)
    return HTMLResponse(await _at_step(request, game, step, lambda replay: _draw(replay, viewer, language)))


async def _chances(request: Request, game: FinishedGame) -> HTMLResponse:
    """The chart; or nothing while the coach is being compiled, and the page asks again."""
    language = language_of(request)
    if compiling.status() == "coming":
        return HTMLResponse(status_code=202)
    review = await site_of(request).coach.review(game.record)
    moves = sorted({move for move in (review.turning_point, *review.best_moves) if move is not None})
    highlights: dict[int | None, Highlight] = {
        move: await _at_step(request, game, move + 1, lambda replay: _highlight(replay, language)) for move in moves
    }
    return page(
        request,
        "review/chances.html",
        labels=labels_of(game.seats, language),
        plot=Plot(review.chances),
        is_team=setup(game.record.game, game.record.options, game.record.deck).is_cooperative,
        marked=[step for move in moves for step in (move, move + 1)],
        turning_point=highlights.get(review.turning_point),
        best_moves=[highlights.get(move) for move in review.best_moves],
    )


async def _at_step(request: Request, game: FinishedGame, step: int, look: Callable[[Replay], T]) -> T:
    worker = site_of(request).tables.workers.short_jobs
    checkpoints = await checkpoints_up_to(game.record, step, worker)
    return await worker(lambda: look(Replay(game.record, game.seats, step, checkpoints, game.look)))


def _highlight(replay: Replay, language: str) -> Highlight:
    return Highlight(replay.step, replay.game.steps[-1].seat, _last_move(replay, language))


def _last_move(replay: Replay, language: str) -> str:
    """The move in a sentence, with the card that only its maker saw."""
    say = words(replay.record.game, language).with_options(replay.game.options)
    names = labels_of(replay.seats, language).names
    events = replay.game.view(replay.game.steps[-1].seat).events_since(replay.events_before_last_move)
    return next(filter(None, (say.event(event, names, None) for event in events)), "")


def _draw(replay: Replay, viewer: int, language: str) -> str:
    if replay.game.seat is None:
        names = labels_of(replay.seats, language).names
        text = words(replay.record.game, language).ending(replay.game.view(None), names)
    elif replay.step:
        text = _last_move(replay, language)
    else:
        text = translator(language).gettext("The cards are dealt.")
    return draw_stage(replay.screen(viewer, open_hands=True), language, replay.events_before_last_move, text)
