"""Pushing a device's screen whenever it may have changed. Sockets only push: every change is an HTTP request."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import APIRouter
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from rainbowcards.server.guards import check_head, check_origin
from rainbowcards.server.site import server_of
from rainbowcards.server.throttle import household_of
from rainbowcards.tables.keys import tidy_code
from rainbowcards.tables.loaded_table import Watcher
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.access import at_table
from rainbowcards.web.auth import key_for
from rainbowcards.web.feeds import FEEDS, Feed

CLOSE_CODE_BASE = 4000  # plus the HTTP status of the refusal


async def _serve(websocket: WebSocket, code: str, feed: Feed) -> None:
    """Send the feed's message now and after each change, and answer "ping" with "pong".

    Each socket has a task of its own and no queue, so one that stops reading delays nobody, and piles nothing up.
    """
    site, key = server_of(websocket), key_for(websocket)
    try:
        check_head(websocket.scope, websocket.headers)
        check_origin(websocket.headers, site.settings.public_url)
    except RefusedError:
        await websocket.close()
        return
    await asyncio.sleep(site.new_sockets.count_and_delay((household_of(websocket), tidy_code(code))))
    with suppress(WebSocketDisconnect):
        await _sent(websocket.accept())
        try:
            async with at_table(websocket, code) as tidy:
                device = await site.tables.read(tidy, lambda table: table.seats.device_of(key))
            with site.tables.watch(tidy, device) as watcher:
                # In a task of its own, it is not woken through all the middleware at each move.
                await asyncio.create_task(_push(websocket, tidy, watcher, feed))
        except RefusedError as refusal:
            await _sent(websocket.close(CLOSE_CODE_BASE + refusal.status, refusal.reason))


async def _push(websocket: WebSocket, code: str, watcher: Watcher, feed: Feed) -> None:
    tables, key = server_of(websocket).tables, key_for(websocket)
    listening = asyncio.create_task(_listen(websocket, watcher))
    listening.add_done_callback(lambda _: watcher.changed.set())
    try:
        while not listening.done():
            screen = await tables.next_screen(code, key, watcher)
            if not listening.done() and (message := feed(screen, watcher.is_hidden)):
                await _sent(websocket.send_text(message))
    finally:
        listening.cancel()


async def _listen(websocket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect):
        while (message := await websocket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                await _sent(websocket.send_text("pong"))
            elif message.get("text") == "hidden":
                watcher.is_hidden = True


async def _sent(sending: Awaitable[None]) -> None:
    """Between uvicorn giving up on a socket and telling us so, a send raises `RuntimeError`."""
    try:
        await sending
    except RuntimeError as error:
        raise WebSocketDisconnect from error


def _route(new_feed: Callable[[HTTPConnection], Feed]) -> Callable[..., Awaitable[None]]:
    async def route(websocket: WebSocket, code: str) -> None:
        await _serve(websocket, code, new_feed(websocket))

    return route


router = APIRouter()
for path, new_feed in FEEDS.items():
    router.add_api_websocket_route(path, _route(new_feed))
