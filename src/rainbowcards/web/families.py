"""The family of the device behind a request. A browser is known by its cookie alone."""

from functools import partial

from starlette.requests import HTTPConnection

from rainbowcards.family.family import Family
from rainbowcards.family.family_store import USAGE
from rainbowcards.family.file import as_file, check_beginning, read_file
from rainbowcards.family.merging import Added, contents_of, take_in
from rainbowcards.tables.keys import could_be_secret
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.workers import Worker
from rainbowcards.web.auth import COOKIE, browser_key
from rainbowcards.web.site import site_of

STRANGER = "stranger"  # the owner for a browser with no cookie; it is no one's key, and nothing is kept for it
SMALL_FILE_BYTES = 256 * 1024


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


def file_worker(request: HTTPConnection, size: int) -> Worker:
    """A small file takes less time than a server takes to start the process for large ones."""
    workers = site_of(request).tables.workers
    return workers.short_jobs if size <= SMALL_FILE_BYTES else workers.files


async def file_of(request: HTTPConnection, family: Family) -> bytes:
    """It only reads, so it works on a full disk."""
    contents = await contents_of(family)
    return await file_worker(request, sum(map(len, contents.pictures.values())))(partial(as_file, contents))


async def take_in_file(request: HTTPConnection, family: Family, content: bytes) -> Added:
    check_beginning(content)
    return await take_in(family, await file_worker(request, len(content))(partial(read_file, content)))
