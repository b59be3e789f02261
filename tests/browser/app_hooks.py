"""Part of the tests' build of the offline app: the same luck at every table, and requests to `test/…`."""

import asyncio
import json
import secrets

from rainbowcards.seeded import seed_every_table

from rainbowcards.offline.worker import Worker
from rainbowcards.tables.table import Table

answer, open_store, make_table = Worker.answer, Worker.open, Table.__init__
IMPORT_ID = secrets.token_hex(8)  # launches from one snapshot have the same


def _other_tasks():
    return asyncio.all_tasks() - {asyncio.current_task()}


async def afresh(worker):
    """Forget every table and the family."""
    while answers := {task for task in _other_tasks() if task.get_coro().__name__ == "answer_tests_too"}:
        await asyncio.wait(answers)  # a cancelled answer would stop the app, even one that has not begun
    for task in _other_tasks():
        task.cancel()
    await worker.transact(json.dumps({"add": {}, "put": {}, "remove": ["table/", "entry/", "family/", "format"]}))
    await open_store(worker, worker.transact)


async def unseeded(worker):
    Table.__init__ = make_table


async def interpreter(worker):
    from pyodide.code import run_js
    from pyodide_js import _module

    look = """({ HEAP32, __PyRuntime: runtime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset, error }) =>
      JSON.stringify({ wasm_trampoline: HEAP32[(runtime + HEAP32[offset / 4]) / 4], error_marker: typeof error })"""
    return json.loads(run_js(look)(_module)) | {"import_id": IMPORT_ID}


async def answer_tests_too(worker, request, body):
    folder, _, name = json.loads(request)["address"].partition("/")
    if folder != "test":
        return await answer(worker, request, body)
    result = await {"afresh": afresh, "unseeded": unseeded, "interpreter": interpreter}[name](worker)
    return json.dumps({"status": 200, "headers": {}}), json.dumps(result).encode()


async def open_and_note(worker, transact):
    worker.transact = transact
    return await open_store(worker, transact)


Worker.answer, Worker.open = answer_tests_too, open_and_note
seed_every_table()
