"""What is done before a snapshot."""

import asyncio

from rainbowcards.offline.app import App
from rainbowcards.offline.device_store import DeviceStore
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.offline.warming import warm_up


def test_every_request_is_answered_and_its_tables_stay_behind():
    async def scene():
        practice, own = MemoryDatabase(), MemoryDatabase()
        app = App(DeviceStore(practice), "", pause=0)
        assert await warm_up(app, "cs") == []
        assert asyncio.all_tasks() == {asyncio.current_task()}, "a snapshot cannot hold a task that waits"
        codes = [key.removeprefix("table/") for key in await practice.keys("table/")]
        app.use(DeviceStore(own))
        assert [(await app.answer("GET", f"api/tables/{code}", {})).status for code in codes] == [404, 404]
        assert own.texts == {}

    asyncio.run(scene())
