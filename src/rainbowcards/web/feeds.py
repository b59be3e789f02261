"""What is pushed to a device whenever its screen may have changed. How it gets there is the transport's business."""

from collections.abc import Callable
from typing import TypeAlias

from pydantic_core import to_json
from starlette.requests import HTTPConnection

from rainbowcards.tables.screens import Screen
from rainbowcards.web.api.answers import table_answer
from rainbowcards.web.pages.stage.lobby import seats_feed
from rainbowcards.web.pages.stage.routes import TableFeed

Feed: TypeAlias = Callable[[Screen, bool], str]
"""Turns one connection's screens into messages. It is told whether the tab is hidden, and "" means no message."""


def json_feed(_: HTTPConnection) -> Feed:
    return lambda screen, _: to_json(table_answer(screen)).decode()


FEEDS: dict[str, Callable[[HTTPConnection], Feed]] = {
    "/t/{code}/socket": TableFeed,
    "/t/{code}/seats/socket": seats_feed,
    "/api/tables/{code}/socket": json_feed,
}
