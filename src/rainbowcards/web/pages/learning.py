"""The guided games. The server keeps nothing: a step's number says where a child is."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from rainbowcards.games.words import words
from rainbowcards.locale import translator
from rainbowcards.tables.screen import SeatOnScreen
from rainbowcards.web.lessons import Lesson, lesson
from rainbowcards.web.pages.cast import cast_of
from rainbowcards.web.pages.rendering import GameName, language_of, page
from rainbowcards.web.pages.stage import draw_stage
from rainbowcards.web.pages.story import Story

router = APIRouter()

CHILD = 0
SEATS = (SeatOnScreen("person", "", "fox", arm=3, mine=True), SeatOnScreen("bot", "", "owl", arm=1, level="easy"))


@router.get("/learn/{game}")
async def lesson_page(request: Request, game: GameName) -> HTMLResponse:
    return await lesson_page_at(request, game, 0)


@router.get("/learn/{game}/{step:int}")
async def lesson_page_at(request: Request, game: GameName, step: int) -> HTMLResponse:
    script, language = lesson(game), language_of(request)
    if step != _next_stop(script, step):
        raise HTTPException(404)
    story = Story(script.record, SEATS, step)
    return page(
        request,
        "lesson.html",
        screen=story.screen(CHILD),
        words=words(game, language),
        stage=_draw(script, story, language),
        address=f"/learn/{game}/{step}",
        step=step,
        steps=len(script.beats),
    )


@router.get("/learn/{game}/{step:int}/next")
async def after_the_childs_move(request: Request, game: GameName, step: int) -> dict[str, int | list[str]]:
    """A drawing for the child's move and for each of the robot's, and the step at which they stop."""
    script, drawings = lesson(game), []
    story, stop = Story(script.record, SEATS, step), _next_stop(script, step + 1)
    while story.step < stop:
        story.go_to(story.step + 1)
        drawings.append(str(_draw(script, story, language_of(request))))
    return {"step": stop, "drawings": drawings}


def _next_stop(script: Lesson, step: int) -> int:
    """The first step from this one at which the child is asked, or else the end."""
    beats = script.beats
    return next((later for later in range(step, len(beats)) if beats[later].caption), len(beats))


def _draw(script: Lesson, story: Story, language: str) -> Markup:
    beat = script.beats[story.step] if story.step < len(script.beats) else None
    if caption := beat.caption if beat else script.ending:
        text = translator(language).gettext(caption)
    else:
        text = words(script.game, language).question(story.game.view(CHILD), cast_of(SEATS, language).names)
    return draw_stage(
        story.screen(CHILD, offer=beat.move if beat else None), language, story.events_before_last_move, text
    )
