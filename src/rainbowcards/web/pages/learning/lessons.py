"""The guided games. The server keeps nothing: a step's number says where a child is."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from rainbowcards.games.catalog import words
from rainbowcards.parts.page import Lesson
from rainbowcards.tables.log import Profile
from rainbowcards.tables.screens import SeatOnScreen
from rainbowcards.web.pages.stage.drawing import draw_stage
from rainbowcards.web.pages.stage.replay import Replay
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.rendering.templates import GameName, language_of, page, page_of

router = APIRouter()

CHILD = 0
SEATS = (
    SeatOnScreen("person", "", "fox", arm=3, mine=True, profile=Profile(player="pupil", reads=False, help="none")),
    SeatOnScreen("bot", "", "owl", arm=1, level="easy"),
)


@router.get("/learn/{game}")
async def lesson_page(request: Request, game: GameName) -> HTMLResponse:
    return await lesson_page_at(request, game, 0)


@router.get("/learn/{game}/{step:int}")
async def lesson_page_at(request: Request, game: GameName, step: int) -> HTMLResponse:
    lesson, language = page_of(game).lesson, language_of(request)
    if step != _next_stop(lesson, step):
        raise HTTPException(404)
    replay = Replay(lesson.record, SEATS, step)
    return page(
        request,
        "lesson.html",
        screen=replay.screen(CHILD),
        words=words(game, language),
        stage=_draw(lesson, replay, language),
        address=f"/learn/{game}/{step}",
        step=step,
        steps=len(lesson.moves),
    )


@router.get("/learn/{game}/{step:int}/next")
async def after_the_childs_move(request: Request, game: GameName, step: int) -> dict[str, int | list[str]]:
    """A drawing for the child's move and for each of the robot's, and the step at which they stop."""
    lesson, drawings = page_of(game).lesson, []
    replay, stop = Replay(lesson.record, SEATS, step), _next_stop(lesson, step + 1)
    while replay.step < stop:
        replay.go_on()
        drawings.append(str(_draw(lesson, replay, language_of(request))))
    return {"step": stop, "drawings": drawings}


def _next_stop(lesson: Lesson, step: int) -> int:
    """The first step from this one at which the child is asked, or else the end."""
    moves = lesson.moves
    return next((later for later in range(step, len(moves)) if moves[later].caption), len(moves))


def _draw(lesson: Lesson, replay: Replay, language: str) -> Markup:
    scripted = lesson.moves[replay.step] if replay.step < len(lesson.moves) else None
    if caption := scripted.caption if scripted else lesson.ending:
        text = words(lesson.game, language).gettext(caption)
    else:
        text = words(lesson.game, language).question(replay.game.view(CHILD), labels_of(SEATS, language).names)
    return draw_stage(
        replay.screen(CHILD, offer=scripted.move if scripted else None), language, replay.events_before_last_move, text
    )
