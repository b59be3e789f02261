"""What holds for every request: its origin and size are checked, and its answer gets the security headers."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rainbowcards.engine.errors import quoted
from rainbowcards.family.limits import MAX_FILE_BYTES
from rainbowcards.server.throttle import DELAYED_A_SECOND, household_of
from rainbowcards.server.workers.queues import current_request
from rainbowcards.tables.rate_limit import RateLimit
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.errors import answer

KIB = 1024
MIB = KIB * KIB
MAX_MESSAGE_BYTES = 16 * KIB
LARGER_BODIES = {"/upload/family": MAX_FILE_BYTES, "/upload/deck": MIB}
MAX_HEADER_BYTES = 64 * KIB
MAX_ADDRESS_BYTES = 2 * KIB  # Python will not read a number of over 4,300 digits
BODY_SECONDS = 60
SLOWEST_BYTES_A_SECOND = 128 * KIB  # a body that keeps up with this has more time
MAX_UPLOADED_BYTES = 3 * MAX_FILE_BYTES  # of all the uploads that are in memory at once
REFUSALS_AT_ONCE = 50
READING_METHODS = ("GET", "HEAD", "OPTIONS")

HOST = re.compile(r"([\w.-]{1,253}|\[[\w:.%]{2,60}\])(:\d{1,5})?", re.ASCII)
HOST_IN_A_POLICY = re.compile(r"[a-zA-Z0-9.:-]+")

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'"
)
SECURITY_HEADERS = (
    (b"referrer-policy", b"same-origin"),  # with no-referrer, browsers would send "Origin: null" to us too
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
NO_STORE = (b"cache-control", b"no-store")


def check_origin(headers: Headers, public_url: str | None) -> None:
    """Refuse another site's page. Browsers send Origin with every write and socket; programs need not."""
    origin = headers.get("origin")
    if origin is not None and origin != public_url and origin.partition("://")[2] != headers.get("host"):
        raise RefusedError(
            "origin",
            f"a page at {quoted(origin)} may not act here; if that is this server's address, give it as --public-url",
        )


def check_head(scope: Scope, headers: Headers) -> None:
    if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS_BYTES:
        raise RefusedError("too-large", f"the address is longer than the limit of {MAX_ADDRESS_BYTES // KIB} KiB")
    if sum(len(name) + len(value) for name, value in scope["headers"]) > MAX_HEADER_BYTES:
        raise RefusedError("too-large", f"the headers are larger than the limit of {MAX_HEADER_BYTES // KIB} KiB")
    if "host" in headers and not _is_host(headers["host"]):
        raise RefusedError("invalid", f"the header Host is {quoted(headers['host'])}, which is no name or address")


@lru_cache
def _is_host(text: str) -> bool:
    try:
        return bool(HOST.fullmatch(text)) and urlsplit(f"//{text}").port != 0
    except ValueError:
        return False


class Guard:
    """ASGI middleware. Sockets pass through, and check their own head and origin."""

    def __init__(
        self, app: ASGIApp, public_url: str | None, check_visitor: Callable[[Request], Awaitable[None]]
    ) -> None:
        self._app = app
        self._check_visitor = check_visitor
        self._compressing = GZipMiddleware(app, compresslevel=6)
        self._public_url = public_url
        self._refusals = RateLimit(REFUSALS_AT_ONCE, REFUSALS_AT_ONCE / DELAYED_A_SECOND)
        self._uploaded: dict[Request, int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        request = Request(scope, receive)
        try:
            await self._answer(request, send)
        finally:
            self._uploaded.pop(request, None)

    async def _answer(self, request: Request, send: Send) -> None:
        scope, receive = request.scope, request.receive
        policy = (b"content-security-policy", self._policy(request.headers).encode())

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], policy, *SECURITY_HEADERS]
                if all(name != NO_STORE[0] for name, _ in headers):
                    headers.append(NO_STORE)
                if message["status"] == HTTPStatus.TOO_MANY_REQUESTS:
                    # A refusal takes work too, so a program that asks in a loop is slowed.
                    await asyncio.sleep(self._refusals.count_and_delay(household_of(request)))
            await send(message)

        try:
            check_head(scope, request.headers)
            if scope["method"] not in READING_METHODS:
                check_origin(request.headers, self._public_url)
            await self._check_visitor(request)
            unread = [await _whole_body(request, self._uploaded)]
        except RefusedError as refusal:
            await answer(request, refusal.status, refusal.reason, str(refusal))(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        current_request.set(request)
        # The API's answers are small, and some hold a token, which compression could betray by their length.
        app = self._app if scope["path"].startswith("/api/") else self._compressing
        # FastAPI's routes refuse HEAD, which monitors and link previews use. The server drops the body.
        await app({**scope, "method": "GET"} if scope["method"] == "HEAD" else scope, receive_again, send_with_headers)

    def _policy(self, headers: Headers) -> str:
        """Old Safaris do not count a site's own sockets as 'self', so they are named."""
        hosts = dict.fromkeys((headers.get("host", ""), (self._public_url or "").partition("://")[2]))
        sockets = [f"ws://{host} wss://{host}" for host in hosts if HOST_IN_A_POLICY.fullmatch(host) and _is_host(host)]
        return " ".join((f"{POLICY}; connect-src 'self'", *sockets))


async def _whole_body(request: Request, uploaded: dict[Request, int]) -> bytes:
    """`uploaded` has the size so far of each large body whose request is not yet answered."""
    path = request.scope["path"]
    limit = next((size for prefix, size in LARGER_BODIES.items() if path.startswith(prefix)), MAX_MESSAGE_BYTES)
    if int(request.headers.get("content-length", 0)) <= limit:
        body, deadline = bytearray(), asyncio.get_running_loop().time() + BODY_SECONDS
        try:
            async with asyncio.timeout_at(deadline) as timeout:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        break
                    if len(body) > MIB:
                        uploaded[request] = len(body)
                        timeout.reschedule(deadline + len(body) / SLOWEST_BYTES_A_SECOND)
                        if sum(uploaded.values()) > MAX_UPLOADED_BYTES:
                            raise RefusedError("too-many", "too many large files are being opened; try again soon")
                else:
                    return bytes(body)
        except TimeoutError:
            raise RefusedError("too-large", "the request was too slow to arrive") from None
    size = f"{limit // MIB} MB" if limit >= MIB else f"{limit // KIB} KiB"
    raise RefusedError("too-large", f"the request is larger than the limit of {size}")
