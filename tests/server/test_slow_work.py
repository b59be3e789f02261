"""Whatever a visitor asks for is bounded, takes its turn, and is dropped when they leave."""

import asyncio
import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import psutil
import pytest
from starlette.requests import Request

import rainbowcards as rc
from rainbowcards.decks import parse_deck_file
from rainbowcards.server.workers.processes import ProcessWorker
from rainbowcards.server.workers.queues import Queue, current_request
from rainbowcards.tables.refusals import RefusedError
from tests.servers import Server
from tests.web.devices import client_of, eventually, refusal


class Visitor:
    """Asks for a job whose result is its name."""

    def __init__(self, queue, address, name):
        self._messages = asyncio.Queue()
        current_request.set(Request({"type": "http", "client": (address, 1)}, self._messages.get))
        self.answer = asyncio.create_task(queue(lambda: name))

    def leave(self):
        self._messages.put_nowait({"type": "http.disconnect"})


class HeldWorker:
    def __init__(self):
        self.go, self.started, self.done = asyncio.Event(), asyncio.Event(), []

    async def __call__(self, work):
        self.started.set()
        await self.go.wait()
        self.done.append(work())


def test_a_household_has_a_share_of_the_queue_and_does_not_keep_another_waiting():
    async def scene():
        queue = Queue("jobs", worker := HeldWorker(), share=3)
        greedy = [Visitor(queue, "greedy", name) for name in "abcd"]
        modest = Visitor(queue, "modest", "z")
        with pytest.raises(RefusedError, match="too many jobs"):
            await greedy.pop().answer
        worker.go.set()
        await asyncio.gather(*(visitor.answer for visitor in (*greedy, modest)))
        assert worker.done == list("azbc")

    asyncio.run(scene())


def test_a_full_queue_refuses_at_once_and_those_who_leave_make_room():
    async def scene():
        queue = Queue("jobs", worker := HeldWorker(), share=1)
        working, waiting, *staying, late = (Visitor(queue, name, name) for name in "abcde")
        with pytest.raises(RefusedError):
            await late.answer
        await worker.started.wait()
        working.leave()
        waiting.leave()
        await asyncio.gather(working.answer, waiting.answer, return_exceptions=True)
        staying.append(Visitor(queue, "e", "e"))
        worker.go.set()
        await asyncio.gather(*(visitor.answer for visitor in staying))
        assert worker.done == list("cde")

    asyncio.run(scene())


@pytest.mark.parametrize(
    ("work", "seconds"),
    [
        (partial(time.sleep, 600), 0.3),
        (partial(os._exit, 1), 60),
        pytest.param(
            partial(bytearray, 300 * 2**20), 60, marks=pytest.mark.skipif(sys.platform != "linux", reason="no limit")
        ),
    ],
)
def test_a_job_that_hangs_crashes_or_swells_is_refused_and_the_next_is_done(work, seconds):
    async def scene():
        with closing(ProcessWorker(seconds=seconds, megabytes=200)) as child:
            with pytest.raises(RefusedError, match="too much work"):
                await child(work)
            if seconds > 1:
                assert await child(partial(sum, [1, 2])) == 3

    asyncio.run(scene())


def test_a_mistake_keeps_its_words_and_the_process_lives_on():
    async def scene():
        with closing(ProcessWorker(seconds=60, megabytes=500)) as child:
            first = await child(os.getpid)
            with pytest.raises(rc.DeckError, match="empty"):
                await child(partial(parse_deck_file, "rainbow", b""))
            await child(partial(print, "a library talks"))
            assert await child(os.getpid) == first != os.getpid()

    asyncio.run(scene())


@pytest.mark.slow
def test_an_upload_answers_with_its_deck_and_its_notes(live):
    deck = dict(rc.new_game("rainbow").deck)
    one_line_each = "".join(f"{card}\n" * count for card, count in deck.items())
    answer = live.post("/upload/deck/rainbow/draft", content=one_line_each).json()
    assert (answer["cards"], len(answer["notes"])) == (deck, 1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_heavy_work_has_low_priority_and_is_killed_when_its_visitor_leaves_or_on_ctrl_c(tmp_path):
    def held_child():
        """Stopped, it never finishes, as if the job had no end."""
        [child] = eventually(process.children)
        eventually(lambda: child.nice() > process.nice())
        child.suspend()
        return child

    with Server(tmp_path, compiled=False) as server, client_of(server) as client, ThreadPoolExecutor() as pool:
        process = psutil.Process(server.process.pid)
        with socket.create_connection(("127.0.0.1", server.port)) as visitor:
            visitor.sendall(b"POST /upload/deck/rainbow/draft HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\nx")
            child = held_child()
        child.wait(10)

        printing = pool.submit(client.post, "/print/rainbow", json={})
        child = held_child()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 0
        assert refusal(printing.result()) == (429, "too-many")
        assert not child.is_running()
    assert server.output.splitlines()[-1].endswith("Press Ctrl-C to stop.")
