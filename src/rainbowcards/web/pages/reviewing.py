"""Looking back at a finished game: move by move on the stage, and through the coach's review."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from rainbowcards.engine.record import Record
from rainbowcards.games.words import words
from rainbowcards.locale import translator
from rainbowcards.tables.screen import Screen
from rainbowcards.web.pages.cast import cast_of
from rainbowcards.web.pages.plot import Plot
from rainbowcards.web.pages.rendering import language_of, page
from rainbowcards.web.pages.stage import draw_stage
from rainbowcards.web.pages.story import Story
from rainbowcards.web.visitors import record_for, review_for, screen_for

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
        cast=cast_of(table.seats, language),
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
    return HTMLResponse(await run_in_threadpool(_draw, table, record, step, eyes, language_of(request)))


@router.get("/chances")
async def review_chances(request: Request, code: str, number: int) -> HTMLResponse:
    table, record = await screen_for(request, code), await record_for(request, code, number)
    review, language = await review_for(request, code, number), language_of(request)
    moves = sorted({move for move in (review.turning_point, *review.best_moves) if move is not None})
    moments: dict[int | None, Moment] = await run_in_threadpool(lambda: dict(_moments(table, record, moves, language)))
    return page(
        request,
        "review/chances.html",
        cast=cast_of(table.seats, language),
        plot=Plot(review.chances),
        marked=[step for move in moves for step in (move, move + 1)],
        turning_point=moments.get(review.turning_point),
        best_moves=[moments.get(move) for move in review.best_moves],
    )


def _story(table: Screen, record: Record, step: int) -> Story:
    """Who is away now, or which seat has been opened since, is no part of the story."""
    seats = [replace(seat, away=False, kind="bot" if seat.level else "person") for seat in table.seats]
    return Story(record, seats, step)


def _moments(table: Screen, record: Record, moves: list[int], language: str) -> Iterator[tuple[int, Moment]]:
    story = _story(table, record, 0)
    for move in moves:
        story.go_to(move + 1)
        yield move, Moment(story.step, story.game.steps[-1].seat, _last_move(story, language))


def _last_move(story: Story, language: str) -> str:
    """The move in a sentence, with the card that only its maker saw."""
    say, names = words(story.record.game, language), cast_of(story.seats, language).names
    events = story.game.view(story.game.steps[-1].seat).events_since(story.events_before_last_move)
    return next(filter(None, (say.event(event, names, None) for event in events)), "")


def _draw(table: Screen, record: Record, step: int, eyes: int, language: str) -> str:
    story = _story(table, record, step)
    if story.game.winners:
        text = words(record.game, language).ending(story.game.view(None), cast_of(story.seats, language).names)
    elif story.step:
        text = _last_move(story, language)
    else:
        text = translator(language).gettext("The cards are dealt.")
    return draw_stage(story.screen(eyes, open_hands=True), language, story.events_before_last_move, text)
