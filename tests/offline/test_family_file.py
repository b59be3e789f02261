"""The app has one thread and no compiled rules, so a large family's file must neither block it nor take for ever."""

import asyncio
import json

from rainbowcards.offline.app import App
from rainbowcards.offline.device_store import DeviceStore
from rainbowcards.offline.memory_database import MemoryDatabase
from tests.family.homes import file_of, finished, picture_of

HEADERS = {"accept-language": "en"}


def open_beside_a_page(count, replayed):
    """Returns how many pictures were added, and how many games had been replayed when a page was answered."""
    picture = picture_of(finished("jellyfish", 1))
    content = file_of(pictures=[picture | {"played": number} for number in range(count)])

    async def scene():
        app = App(DeviceStore(MemoryDatabase()), "", pause=0)
        opening = asyncio.create_task(app.answer("POST", "upload/family", HEADERS, content))
        while not replayed and not opening.done():
            await asyncio.sleep(0)
        assert (await app.answer("GET", "players.json", HEADERS)).status == 200
        meanwhile = len(replayed)
        return json.loads((await opening).body)["pictures"], meanwhile

    return asyncio.run(scene())


def count_replays(monkeypatch):
    replayed = []
    monkeypatch.setattr("rainbowcards.family.backups._replay", replayed.extend)
    return replayed


def test_pages_are_answered_while_a_files_games_are_replayed(monkeypatch):
    added, meanwhile = open_beside_a_page(200, replayed := count_replays(monkeypatch))
    assert 0 < meanwhile < added == len(replayed) == 200


def test_a_file_opens_whole_when_the_time_for_replaying_is_up(monkeypatch):
    monkeypatch.setattr("rainbowcards.offline.app.REPLAY_SECONDS", 0)
    assert open_beside_a_page(200, count_replays(monkeypatch)) == (200, 0)
