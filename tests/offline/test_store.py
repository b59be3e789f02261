"""What a device has stored keeps opening. `store-1.json` has every kind of key of format 1, and never changes."""

import asyncio
import json
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.offline.app import App
from rainbowcards.offline.device_store import DeviceStore, NewerFormatError
from rainbowcards.offline.memory_database import MemoryDatabase

HEADERS = {"accept-language": "en", "content-type": "application/json"}
STORED = json.loads(Path(__file__).with_name("store-1.json").read_text(encoding="utf-8"))


def device(**changes):
    database = MemoryDatabase()
    database.texts = STORED | changes
    return DeviceStore(database)


def test_the_first_format_opens_and_its_game_goes_on():
    async def scene():
        await device().check_format()
        app = App(device(), "", pause=0)

        async def ask(address, body=None):
            answer = await app.answer("POST" if body else "GET", address, HEADERS, json.dumps(body).encode())
            assert answer.status == 200, answer.body
            return json.loads(answer.body) if "json" in answer.headers["content-type"] else answer.body.decode()

        tables = {json.loads(text)["unfinished"]: key[6:] for key, text in STORED.items() if key.startswith("table/")}
        assert f"t/{tables[True]}" in await ask("")
        assert rc.replay(await ask(f"api/tables/{tables[False]}/record")).winners
        table = await ask(f"api/tables/{tables[True]}")
        assert table["view"]["options"]["goal"] == [6, 7]
        await ask(f"api/tables/{tables[True]}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
        assert (await ask(f"api/tables/{tables[True]}"))["version"] > table["version"]

        assert "Žofie" in await ask("players")
        assert "Naše krabice" in await ask("new/rainbow")
        [picture] = [key.removeprefix("family/picture/") for key in STORED if key.startswith("family/picture/")]
        assert picture in await ask("album")
        assert (await ask(f"album/{picture}.svg")).startswith("<svg")

    asyncio.run(scene())


def test_a_later_format_is_not_opened():
    with pytest.raises(NewerFormatError):
        asyncio.run(device(format="3").check_format())
