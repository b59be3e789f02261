"""Which device a request comes from."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from rainbowcards.tables.keys import could_be_secret, key_of, new_secret, token_for
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seating import Keys
from rainbowcards.web.rendering.templates import language_of
from rainbowcards.web.site import is_far, site_of

COOKIE = "rainbowcards-device"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
FAR = "far-"


def browser_key(request: HTTPConnection, cookie: str) -> str:
    """What a browser's seats and family are kept under. It shows whether the browser came through the tunnel."""
    return (FAR if is_far(request) else "") + key_of(cookie)


def key_for(request: HTTPConnection) -> str | None:
    """The key of the request's token, or if it names none, of its cookie."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return key_of(token.strip())
    return browser_key(request, request.cookies[COOKIE]) if COOKIE in request.cookies else None


class Admission:
    """A new token, which is good at one table, and the browser's cookie, which is good at all that it sits at.

    With the request's own `secret`, the token is the same each time.
    """

    def __init__(self, request: HTTPConnection, secret: str | None = None, *, needs_cookie: bool = False) -> None:
        cookie = request.cookies.get(COOKIE, "")
        if needs_cookie and not could_be_secret(cookie):
            raise RefusedError("no-cookie", "the browser sent no cookie; allow cookies, and POST /api/device first")
        self.token = new_secret() if secret is None else token_for(secret)
        self._cookie = cookie if could_be_secret(cookie) else new_secret()
        self._is_secure = request.headers.get("origin", request.url.scheme).startswith("https")
        browser, address = browser_key(request, self._cookie), site_of(request).address_of(request)
        self.keys = Keys(key_of(self.token), browser, language_of(request), address)
        self.earlier_key = key_for(request) if "origin" in request.headers else None
        """A browser is one device, however often it joins. A program is a new one each time, even with a cookie."""

    @classmethod
    def of_page(cls, request: HTTPConnection, secret: str | None) -> "Admission":
        """A page keeps no token, so without the cookie its seats would be nobody's."""
        admission = cls(request, secret, needs_cookie=True)
        admission.earlier_key = admission.keys.browser
        return admission

    def set_cookie(self, response: Response) -> Response:
        response.set_cookie(COOKIE, self._cookie, max_age=COOKIE_SECONDS, secure=self._is_secure, httponly=True)
        return response
