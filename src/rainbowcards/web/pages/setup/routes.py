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
from rainbowcards.locale import translator
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.access import offered_bots, open_table
from rainbowcards.web.api.bodies import Admitting
from rainbowcards.web.auth import Admission
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.pages.setup.last_setup import last_picks, remember_setup
from rainbowcards.web.pages.setup.picks import Picks, deck_picks
from rainbowcards.web.pages.setup.plan import Plan
from rainbowcards.web.rendering.labels import ANIMALS, Robot, labels_of, robots
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import GameName, game_macros, language_of, macros_of, page, page_of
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
    if any(own.id == deck for own in await family.decks(game)):
        found = (found or offered).model_copy(update={"deck_id": deck})
    return await _draw(request, game, found or offered, is_first=found is None)


@router.post("")
async def setup_with_picks(request: Request, game: GameName, picks: Picks) -> HTMLResponse:
    return await _draw(request, game, picks)


@router.post("/play")
async def play(request: Request, game: GameName, body: Starting) -> Response:
    """Remember who is new and what is picked, and make their table. If that cannot be remembered, they still play."""
    admission, has_room = Admission.of_page(request, body.request_secret), True
    with suppress(RefusedError):
        has_room = await remember_setup(await family_to_change(request), await _plan(request, game, body.picks))
    plan = await _plan(request, game, body.picks)  # in which those who were new are remembered players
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
    packed = (await _plan(request, game, picks)).for_link()
    url = outside and f"{outside}/new/{game}?picks={packed}"
    qr = url and await site.tables.workers.short_jobs(lambda: qr_code(url))
    return page(request, "setup/link.html", url=url, qr=qr, words=words(game, language_of(request)), game=game)


async def _plan(request: Request, game: str, picks: Picks) -> Plan:
    """The plan, with this device's players and decks as they are now."""
    family = family_of(request)
    if picks.deck_id is not None:
        deck = next((deck for deck in await family.decks(game) if deck.id == picks.deck_id), None)
        picks = picks.model_copy(update=deck_picks(deck))
    return Plan(game, picks, await family.players())


async def _draw(request: Request, game: str, picks: Picks, *, is_first: bool = False) -> HTMLResponse:
    plan, language = await _plan(request, game, picks), language_of(request)
    seated = [person.usual for person in plan.people.values()]
    options, people = plan.whole_options(plan.options, plan.players), plan.players - plan.count("bot")
    is_timed = not plan.picks.deck and not plan.obstacle
    labels, offered = labels_of(plan.seats, language), robots(offered_bots(request), language)
    guest_name, guest_face = translator(language).gettext("A guest"), macros_of("picks.html", language).guest()
    decks = [deck_picks(deck) for deck in (None, *await family_of(request).decks(game))]
    if plan.picks.deck and not plan.picks.deck_id:  # it came by a link
        decks.append(plan.picks.model_dump(include=set(decks[0])))
    return page(
        request,
        "setup/page.html",
        plan=plan,
        is_first=is_first,
        game=page_of(game),
        game_setup=game_macros(game, "setup", language),
        words=words(game, language),
        names=[guest_name if seat.kind == "open" else labels.names[n] for n, seat in enumerate(plan.seats)],
        faces=[guest_face if seat.kind == "open" else labels.faces[n] for n, seat in enumerate(plan.seats)],
        minutes=is_timed and minutes(game, options, people=people, bots=plan.count("bot"), rounds=plan.rounds),
        animals=ANIMALS,
        robots=offered,
        players=plan.known,
        beaten={level for player in seated for level in player.beaten.get(game, ())},
        next_robot=None if picks.link else _next_robot(plan, seated, offered),
        decks=decks,
    )


def _next_robot(plan: Plan, seated: Sequence[Player], offered: Sequence[Robot]) -> tuple[int, Robot] | None:
    """A robot's seat, and the robot to offer for it."""
    for number, seat in enumerate(plan.seats):
        if level := next_robot(seated, plan.game, seat.level or ""):
            return number, next(robot for robot in offered if robot.level == level)
    return None
