"""Looking back at a finished game: move by move on the stage, and through the coach's review."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import words
from rainbowcards.locale import translator
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import record_for, review_for, screen_for
from rainbowcards.web.pages.plot import Plot
from rainbowcards.web.pages.rendering import language_of, page
from rainbowcards.web.pages.replay import Replay
from rainbowcards.web.pages.seat_labels import labels_of
from rainbowcards.web.pages.stage import draw_stage
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/t/{code}/review/{number:int}")


@dataclass(frozen=True)
class Moment:
    """A move worth another look. `step` is how many moves have been made once it is."""

    step: int
    seat: int
    text: str


@router.get("")
async def review_page(request: Request, code: str, number: int) -> HTMLResponse:
    table, record = await screen_for(request, code), await record_for(request, code, number)
    language, eyes = language_of(request), next(iter(table.my_seats), 0)
    return page(
        request,
        "review/page.html",
        screen=table,
        words=words(table.game, language),
        labels=labels_of(table.seats, language),
        stage=_draw(table, record, 0, eyes, language),
        address=f"/t/{table.code}/review/{number}",
        number=number,
        steps=len(record.moves),
        eyes=eyes,
    )


@router.get("/{step:int}/{eyes:int}")
async def review_step(request: Request, code: str, number: int, step: int, eyes: int) -> HTMLResponse:
    """The stage after so many moves, as one seat sees it, with the other hands open."""
    table, record = await screen_for(request, code), await record_for(request, code, number)
    return HTMLResponse(
        await site_of(request).tables.workers.logs(lambda: _draw(table, record, step, eyes, language_of(request)))
    )


@router.get("/chances")
async def review_chances(request: Request, code: str, number: int) -> HTMLResponse:
    table, record = await screen_for(request, code), await record_for(request, code, number)
    review, language = await review_for(request, code, number), language_of(request)
    moves = sorted({move for move in (review.turning_point, *review.best_moves) if move is not None})
    moments: dict[int | None, Moment] = await site_of(request).tables.workers.logs(
        lambda: dict(_moments(table, record, moves, language))
    )
    return page(
        request,
        "review/chances.html",
        labels=labels_of(table.seats, language),
        plot=Plot(review.chances),
        marked=[step for move in moves for step in (move, move + 1)],
        turning_point=moments.get(review.turning_point),
        best_moves=[moments.get(move) for move in review.best_moves],
    )


def _replay(table: Screen, record: Record, step: int) -> Replay:
    """Who is away now, or which seat has been opened since, is no part of the story."""
    seats = [replace(seat, away=False, kind="bot" if seat.level else "person") for seat in table.seats]
    return Replay(record, seats, step)


def _moments(table: Screen, record: Record, moves: list[int], language: str) -> Iterator[tuple[int, Moment]]:
    replay = _replay(table, record, 0)
    for move in moves:
        replay.go_to(move + 1)
        yield move, Moment(replay.step, replay.game.steps[-1].seat, _last_move(replay, language))


def _last_move(replay: Replay, language: str) -> str:
    """The move in a sentence, with the card that only its maker saw."""
    say, names = words(replay.record.game, language), labels_of(replay.seats, language).names
    events = replay.game.view(replay.game.steps[-1].seat).events_since(replay.events_before_last_move)
    return next(filter(None, (say.event(event, names, None) for event in events)), "")


def _draw(table: Screen, record: Record, step: int, eyes: int, language: str) -> str:
    replay = _replay(table, record, step)
    if replay.game.winners:
        text = words(record.game, language).ending(replay.game.view(None), labels_of(replay.seats, language).names)
    elif replay.step:
        text = _last_move(replay, language)
    else:
        text = translator(language).gettext("The cards are dealt.")
    return draw_stage(replay.screen(eyes, open_hands=True), language, replay.events_before_last_move, text)
