"""Doing once all that is slow the first time, so that a snapshot holds the result."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from rainbowcards.bots.built_in import make_bot
from rainbowcards.games import catalog
from rainbowcards.offline.app import App


async def warm_up(app: App, language: str) -> list[str]:
    """Open each game's set-up and table, and make a move. Returns the addresses that were refused."""
    headers = {"accept-language": language, "content-type": "application/json", "origin": "https://app.invalid"}
    refused = []

    async def ask(address: str, body: object = None) -> Any:
        answer = await app.answer("GET" if body is None else "POST", address, headers, json.dumps(body).encode())
        if answer.status >= 400:
            refused.append(address)
        return json.loads(answer.body) if answer.headers.get("content-type") == "application/json" else None

    for game in catalog.NAMES:
        await ask(f"new/{game}")
        table = await ask("api/tables", {"game": game, "seats": [{"kind": "here"}] * 2, "open_hands": True})
        code = table["code"]
        await ask(f"t/{code}")
        await _first_message(app, f"t/{code}/socket", headers)
        table = await ask(f"api/tables/{code}")
        await ask(f"api/tables/{code}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
        played = catalog.new_game(game)
        make_bot("easy").choose(played.view(played.seat))
    await ask("")
    return refused


async def _first_message(app: App, address: str, headers: dict[str, str]) -> None:
    feed: asyncio.Task[None] = asyncio.create_task(app.push(address, headers, lambda _: feed.cancel()))
    with suppress(asyncio.CancelledError):
        await feed
