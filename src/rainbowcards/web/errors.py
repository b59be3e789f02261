"""Answering every refusal in one form: what is wrong, and a short word for programs."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from rainbowcards.engine.errors import GameError, printable, quoted
from rainbowcards.tables.keys import tidy_code
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.rendering.templates import error_page

EXTRA_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "1"}}
RELOAD_SECONDS = 5  # for a page that waits for the database
FRAMEWORK_REASONS = {404: "no-page", 405: "wrong-method"}


def answer(request: Request, status: int, reason: str, detail: str) -> Response:
    """A person who followed a link gets a page in their language. Programs and scripts get JSON."""
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        # A code that is typed is checked before its page is opened, so one that gets this far was once a table's.
        is_gone = (
            reason == "no-table"
            and tidy_code(request.path_params.get("code") or request.query_params.get("table", "")) is not None
        )
        response = error_page(request, status, "gone" if is_gone else reason)
        response.headers.update(EXTRA_HEADERS.get(status, {}))
        if status == 503:
            response.headers["Refresh"] = str(RELOAD_SECONDS)
        return response
    return JSONResponse({"detail": printable(detail), "reason": reason}, status, EXTRA_HEADERS.get(status))


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(GameError)
    async def refused(request: Request, error: GameError) -> Response:
        refusal = error if isinstance(error, RefusedError) else RefusedError("invalid", str(error))
        return answer(request, refusal.status, refusal.reason, str(refusal))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return answer(request, 422, "invalid", _first_fault(error))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return answer(request, 422, "invalid", "the body cannot be read as JSON")
        response = answer(request, error.status_code, FRAMEWORK_REASONS.get(error.status_code, "invalid"), error.detail)
        response.headers.update(error.headers or {})
        return response


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    source, *path = fault["loc"]
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON, at character {path[0] + 1}"
    if not path:
        return "the body must be a JSON object, sent with Content-Type: application/json"
    problem = fault["msg"].removeprefix("Value error, ")
    return f"{quoted('.'.join(map(str, path)))} in the {source}: {problem[0].lower()}{problem[1:]}"
