"""The page where a table is set up. The server redraws it after each pick, so that it holds no rule."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.games.words import words
from rainbowcards.web.pages.cast import ANIMALS, cast_of, robots
from rainbowcards.web.pages.plan import Picks, Plan
from rainbowcards.web.pages.rendering import GameName, game_template, language_of, page
from rainbowcards.web.visitors import offered_bots

router = APIRouter()

# Our guesses at a family's pace, animations included. Each game's template has its simulated numbers of turns.
SECONDS_A_PERSONS_TURN = 20
SECONDS_A_BOTS_TURN = 6


@router.get("/new/{game}")
def setup_page(request: Request, game: GameName) -> HTMLResponse:
    return _draw(request, game, Picks(**game_template(game, language_of(request)).first_offer))


@router.post("/new/{game}")
def setup_with_picks(request: Request, game: GameName, picks: Picks) -> HTMLResponse:
    return _draw(request, game, picks)


def minutes(plan: Plan, turns: int) -> int:
    """About how long a table will play if each player has so many turns a game."""
    bots = plan.count("bot")
    seconds = plan.rounds * turns * (bots * SECONDS_A_BOTS_TURN + (plan.players - bots) * SECONDS_A_PERSONS_TURN)
    step = 1 if seconds < 600 else 5
    return step * max(1, round(seconds / 60 / step))


def _draw(request: Request, game: str, picks: Picks) -> HTMLResponse:
    language, plan = language_of(request), Plan(game, picks)
    template = game_template(game, language)
    turns = None if picks.deck else int(template.turns(plan.players, plan.options))
    return page(
        request,
        "setup/page.html",
        plan=plan,
        game=template,
        words=words(game, language),
        cast=cast_of(plan.seats, language),
        minutes=turns and minutes(plan, turns),
        animals=ANIMALS,
        robots=robots(offered_bots(request), language),
    )
