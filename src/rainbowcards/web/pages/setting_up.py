"""The page where a table is set up. The server redraws it after each pick, so that it holds no rule."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.games.catalog import words
from rainbowcards.web.access import offered_bots
from rainbowcards.web.pages.plan import Picks, Plan
from rainbowcards.web.pages.rendering import GameName, game_macros, language_of, page, page_of
from rainbowcards.web.pages.seat_labels import ANIMALS, labels_of, robots

router = APIRouter()

# Our guesses at a family's pace, animations included. Each game has its simulated numbers of turns.
SECONDS_A_PERSONS_TURN = 20
SECONDS_A_BOTS_TURN = 6


@router.get("/new/{game}")
async def setup_page(request: Request, game: GameName) -> HTMLResponse:
    return _draw(request, game, Picks(open_hands=page_of(game).open_hands, options=dict(page_of(game).options)))


@router.post("/new/{game}")
async def setup_with_picks(request: Request, game: GameName, picks: Picks) -> HTMLResponse:
    return _draw(request, game, picks)


def minutes(plan: Plan, turns: int) -> int:
    """About how long a table will play if each player has so many turns a game."""
    bots = plan.count("bot")
    seconds = plan.rounds * turns * (bots * SECONDS_A_BOTS_TURN + (plan.players - bots) * SECONDS_A_PERSONS_TURN)
    step = 1 if seconds < 600 else 5
    return step * max(1, round(seconds / 60 / step))


def _draw(request: Request, game: str, picks: Picks) -> HTMLResponse:
    language, plan = language_of(request), Plan(game, picks)
    turns = None if picks.deck else page_of(game).median_turns(plan.players, plan.options)
    return page(
        request,
        "setup/page.html",
        plan=plan,
        game=page_of(game),
        game_setup=game_macros(game, "setup", language),
        words=words(game, language),
        labels=labels_of(plan.seats, language),
        minutes=turns and minutes(plan, turns),
        animals=ANIMALS,
        robots=robots(offered_bots(request), language),
    )
