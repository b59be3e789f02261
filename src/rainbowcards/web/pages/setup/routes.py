"""The page where a table is set up. The server redraws it after each pick, so that it holds no rule."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from rainbowcards.family.items import Player
from rainbowcards.family.robots import next_robot
from rainbowcards.games.catalog import words
from rainbowcards.lab.duration import minutes
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.access import offered_bots, open_table
from rainbowcards.web.api.bodies import Admitting
from rainbowcards.web.auth import Admission
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.pages.setup.last_setup import last_picks, remember_setup
from rainbowcards.web.pages.setup.picks import Picks, deck_picks
from rainbowcards.web.pages.setup.plan import Plan
from rainbowcards.web.rendering.labels import ANIMALS, labels_of, robots
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import GameName, game_macros, language_of, page, page_of
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/new/{game}")

LONGEST_BASE = 300


class Starting(Admitting):
    picks: Picks


@router.get("")
async def setup_page(request: Request, game: GameName, picks: str | None = None, deck: str = "") -> HTMLResponse:
    """`picks` comes from a shared link, and `deck` is one of this device's."""
    offered = Picks(open_hands=page_of(game).open_hands, options=dict(page_of(game).options))
    family = family_of(request)
    found = await last_picks(family, game, offered) if picks is None else Picks.from_link(picks)
    for own in await family.decks(game) if deck else ():
        if own.id == deck:
            found = (found or offered).model_copy(update=deck_picks(own))
            # The first offer leaves cards out, and a deck of one's own is meant to be played whole.
            found.options = {name: value for name, value in found.options.items() if name not in offered.options}
    return await _draw(request, game, found or offered, is_first=found is None)


@router.post("")
async def setup_with_picks(request: Request, game: GameName, picks: Picks) -> HTMLResponse:
    return await _draw(request, game, picks)


@router.post("/play")
async def play(request: Request, game: GameName, body: Starting) -> Response:
    """Remember the players and picks, and make their table. If they cannot be remembered, they can still play."""
    admission, plan, has_room = Admission.of_page(request, body.request_secret), Plan(game, body.picks), True
    with suppress(RefusedError):
        has_room = await remember_setup(await family_to_change(request), plan)
    created = plan.created(site_of(request).opponents.levels)
    code = await open_table(request, admission, created, open_hands=body.picks.open_hands and len(plan.people) > 1)
    return admission.set_cookie(JSONResponse({"code": code, "token": admission.token, "has_room": has_room}, 201))


@router.post("/link")
async def link_to_picks(
    request: Request,
    game: GameName,
    picks: Picks,
    base: Annotated[str, Body(pattern="^http[!-~]+/$", max_length=LONGEST_BASE)],
) -> HTMLResponse:
    """Draw a class link and its QR code. `base` is the page's own address; a server may know a better one."""
    site = site_of(request)
    outside = site.outside_address(request) if site.is_server else base.removesuffix("/")
    url = outside and f"{outside}/new/{game}?picks={picks.for_link()}"
    qr = url and await site.tables.workers.short_jobs(lambda: qr_code(url))
    return page(request, "setup/link.html", url=url, qr=qr, words=words(game, language_of(request)), game=game)


async def _draw(request: Request, game: str, picks: Picks, *, is_first: bool = False) -> HTMLResponse:
    family, language = family_of(request), language_of(request)
    players = await family.players()
    plan = Plan(game, picks, players)
    seated = [
        player for player in players if any(seat.kind == "here" and seat.player == player.id for seat in picks.seats)
    ]
    options, people = plan.whole_options(plan.options, plan.players), plan.players - plan.count("bot")
    is_timed = not picks.deck and not plan.obstacle
    return page(
        request,
        "setup/page.html",
        plan=plan,
        is_first=is_first,
        game=page_of(game),
        game_setup=game_macros(game, "setup", language),
        words=words(game, language),
        labels=labels_of(plan.seats, language),
        minutes=is_timed and minutes(game, options, people=people, bots=plan.count("bot"), rounds=plan.rounds),
        animals=ANIMALS,
        robots=robots(offered_bots(request), language),
        players=players,
        beaten={level for player in seated for level in player.beaten.get(game, ())},
        next_robot=_next_robot(plan, seated),
        decks=[deck_picks(deck) for deck in (None, *await family.decks(game))],
    )


def _next_robot(plan: Plan, seated: Sequence[Player]) -> tuple[int, str] | None:
    """A robot's seat, and the level to offer for it."""
    for number, seat in enumerate(plan.seats):
        if level := next_robot(seated, plan.game, seat.level or ""):
            return number, level
    return None
