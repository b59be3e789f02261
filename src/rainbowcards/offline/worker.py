"""What `static/worker.js` calls. Only JSON, bytes and functions pass between the two languages."""

import asyncio
import gc
import json
import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache

from rainbowcards.offline.app import App
from rainbowcards.offline.device_store import DeviceStore, NewerFormatError
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.offline.warming import warm_up
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table_store import ConflictError
from rainbowcards.web.rendering.compiler import QuickCodeGenerator
from rainbowcards.web.rendering.templates import templates

COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")
CLOSE_CODE_BASE = 4000  # plus the HTTP status of the refusal, as from a server


class IndexedDatabase:
    """`call` is `transact` in `static/database.js`."""

    def __init__(self, call: Callable[[str], Awaitable[str]]) -> None:
        self._call = call

    async def read(self, prefix: str) -> dict[str, str]:
        return dict(await self._transact(read=prefix))

    async def keys(self, prefix: str) -> list[str]:
        return list(await self._transact(list=prefix))

    async def write(self, *, add: Mapping[str, str], put: Mapping[str, str], delete: Sequence[str] = ()) -> None:
        await self._transact(add=add, put=put, remove=delete)

    async def _transact(self, **request: object) -> Any:
        answer = json.loads(await self._call(json.dumps(request)))
        if answer.get("error") == "ConstraintError":
            raise ConflictError
        if "error" in answer:
            raise RefusedError("storage", f"this device's storage refused: {answer['error']}")
        return answer["found"]


class Worker:
    """It begins with an empty store in memory, so that a snapshot can be taken of it before `open`."""

    def __init__(self, root: str, pause: float) -> None:
        self._app = App(DeviceStore(MemoryDatabase()), root, pause)
        self._feeds: dict[int, tuple[str, asyncio.Task[None]]] = {}

    async def warm_up(self, language: str) -> None:
        _compiled_templates(language)
        gc.disable()
        await warm_up(self._app, language)
        self._app.use(DeviceStore(MemoryDatabase()))
        gc.collect()  # Python may hold no object of JavaScript's, which a snapshot would lack
        gc.freeze()
        gc.enable()

    async def open(self, transact: Callable[[str], Awaitable[str]]) -> str | None:
        """Use the device's store. Returns the shell's notice of why it cannot be used, if it cannot."""
        random.seed()  # the only generator that a snapshot holds; deals come from the operating system
        store = DeviceStore(IndexedDatabase(transact))
        self._app.use(store)
        try:
            await store.check_format()
        except NewerFormatError:
            return "newer"
        except RefusedError:
            return "blocked"
        return None

    async def answer(self, request: str, body: Any) -> tuple[str, bytes]:
        asked = json.loads(request)
        _compiled_templates(asked["headers"]["accept-language"])
        answer = await self._app.answer(asked["method"], asked["address"], asked["headers"], body.to_bytes())
        return json.dumps({"status": answer.status, "headers": answer.headers}), answer.body

    def open_feed(self, number: int, request: str, send: Callable[[int, str], None]) -> None:
        asked = json.loads(request)

        async def push() -> None:
            try:
                await self._app.push(asked["address"], asked["headers"], lambda data: tell(data=data))
            except RefusedError as refusal:
                tell(code=CLOSE_CODE_BASE + refusal.status)

        def tell(**message: object) -> None:
            send(number, json.dumps(message))

        self._feeds[number] = asked["address"], asyncio.create_task(push())

    def ping_feed(self, number: int) -> None:
        self._app.wake_bots(self._feeds[number][0])

    def close_feed(self, number: int) -> None:
        self._feeds.pop(number)[1].cancel()


class _AnyLanguageCodeGenerator(QuickCodeGenerator):
    """All languages share the templates that the build compiles, so no translation may be compiled into them."""

    fixed_functions = ("icon",)


def compile_templates() -> None:
    """For the build."""
    COMPILED_TEMPLATES.mkdir()
    environment = _compiled_templates("en")
    for name in environment.list_templates(extensions=["html"]):
        environment.get_template(name)


@cache
def _compiled_templates(language: str) -> Environment:
    """Have a language's templates read from what the build compiled, which is many times as fast."""
    environment = templates(language)
    environment.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
    environment.code_generator_class = _AnyLanguageCodeGenerator
    return environment
