"""What is pushed to a device whenever its screen may have changed. How it gets there is the transport's business."""

from collections.abc import Callable

from pydantic_core import to_json
from starlette.requests import HTTPConnection

from rainbowcards.tables.screens import Screen
from rainbowcards.web.api.answers import table_answer
from rainbowcards.web.pages.stage.lobby import seats_feed
from rainbowcards.web.pages.stage.routes import table_feed


def json_feed(_: HTTPConnection) -> Callable[[Screen], str]:
    return lambda screen: to_json(table_answer(screen)).decode()


# For each address, what makes the function that turns one connection's screens into messages.
FEEDS: dict[str, Callable[[HTTPConnection], Callable[[Screen], str]]] = {
    "/t/{code}/socket": table_feed,
    "/t/{code}/seats/socket": seats_feed,
    "/api/tables/{code}/socket": json_feed,
}
