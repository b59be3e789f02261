"""The family of the device behind a request. A browser is known by its cookie alone."""

from starlette.requests import HTTPConnection

from rainbowcards.family.family import Family
from rainbowcards.family.family_store import USAGE
from rainbowcards.family.items import Player
from rainbowcards.tables.keys import could_be_secret
from rainbowcards.tables.log import Profile
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.auth import COOKIE, browser_key
from rainbowcards.web.rendering.templates import page_of
from rainbowcards.web.site import site_of

STRANGER = "stranger"  # the owner for a browser with no cookie; it is no one's key, and nothing is kept for it


def family_of(request: HTTPConnection) -> Family:
    """The device's family, to read from. A browser with no cookie has an empty one."""
    cookie = request.cookies.get(COOKIE, "")
    return site_of(request).families.of(browser_key(request, cookie) if could_be_secret(cookie) else STRANGER)


async def family_to_change(request: HTTPConnection) -> Family:
    """A cookie costs nothing to make up, so a family's first item counts against the limit on new tables."""
    family = family_of(request)
    if family.owner == STRANGER:
        raise RefusedError("no-cookie", "the browser sent no cookie; allow cookies, and POST /api/device first")
    if await family.text(USAGE) is None:
        site_of(request).count_new_table(request)
    return family


def profile_in(game: str, player: Player) -> Profile:
    """Until someone has chosen, a game for those too young to read speaks to a new player."""
    reads = not page_of(game).speaks_first if player.is_reader is None else player.is_reader
    return Profile(player=player.id, reads=reads, help=player.help)
