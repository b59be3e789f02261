"""What holds for every request: its origin and size are checked, and its answer gets the security headers."""

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rainbowcards.engine.errors import quoted
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.errors import answer

KIB = 1024
MIB = KIB * KIB
MAX_MESSAGE_BYTES = 16 * KIB
LARGER_BODIES = {"/upload/deck": MIB}
READING_METHODS = ("GET", "HEAD", "OPTIONS")

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'"
)
SECURITY_HEADERS = (
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"same-origin"),  # with no-referrer, browsers would send "Origin: null" to us too
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
NO_STORE = (b"cache-control", b"no-store")


def check_origin(headers: Headers, public_url: str | None) -> None:
    """Browsers name the page behind every write and socket. Programs name none, and no cookie rides along with them."""
    origin = headers.get("origin")
    if origin is not None and origin != public_url and origin.partition("://")[2] != headers.get("host"):
        raise RefusedError(
            "origin",
            f"a page at {quoted(origin)} may not act here; if that is this server's address, give it as --public-url",
        )


class Guard:
    """ASGI middleware. Sockets pass through, and check their own origin."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=6)
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *SECURITY_HEADERS]
                if all(name != NO_STORE[0] for name, _ in headers):
                    headers.append(NO_STORE)
            await send(message)

        request = Request(scope, receive)
        try:
            if scope["method"] not in READING_METHODS:
                check_origin(request.headers, self._public_url)
            unread = [await _whole_body(request)]
        except RefusedError as refusal:
            await answer(request, refusal.status, refusal.reason, str(refusal))(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        # The API's answers are small, and some hold a token, which compression could betray by their length.
        app = self._app if scope["path"].startswith("/api/") else self._compressing
        # FastAPI's routes refuse HEAD, which monitors and link previews use. The server drops the body.
        await app({**scope, "method": "GET"} if scope["method"] == "HEAD" else scope, receive_again, send_with_headers)


async def _whole_body(request: Request) -> bytes:
    path = request.scope["path"]
    limit = next((size for prefix, size in LARGER_BODIES.items() if path.startswith(prefix)), MAX_MESSAGE_BYTES)
    if int(request.headers.get("content-length", 0)) <= limit:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    size = f"{limit // MIB} MB" if limit >= MIB else f"{limit // KIB} KiB"
    raise RefusedError("too-large", f"the request is larger than the limit of {size}")
