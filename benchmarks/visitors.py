"""How much one greedy visitor slows another table: `python benchmarks/visitors.py [CASE ...]`.

The server, the visitor and the other table's player are three processes on this machine.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.tables import Connection, SharedScreen, allow_many_sockets
from rainbowcards import new_game
from rainbowcards.decks import as_csv
from rainbowcards.server.storage.database import open_database
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.tables import seating
from rainbowcards.tables.log import Dealt, Moved
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.table_store import Append
from tests.servers import Server

FIXTURES = Path(__file__).parent.parent / "tests" / "decks" / "fixtures"
SECONDS_BETWEEN_MOVES = 0.02
LONGEST_GAME, LONGEST_TABLE = 20_000, "CCCCCC"


class Visitor:
    """Each public method is a case. It gets ready, calls `_begin`, and then goes on for ever."""

    def __init__(self, port, has_begun):
        self._port, self._begin, self.answers = port, has_begun.set, Counter()

    async def merged_cell(self):
        """Upload a workbook with a long merged cell, again and again."""
        await self._repeat(1, "/upload/deck/jellyfish/draft", (FIXTURES / "long-merged-cell.xlsx").read_bytes())

    async def near_misses(self):
        """40 uploads at once, each a deck and 1,000 lines of near-miss words."""
        words = "".join(f"red-yelow{line},blu-gren{line},shrak\n" for line in range(1000))
        await self._repeat(40, "/upload/deck/jellyfish/draft", (as_csv(new_game("jellyfish").deck) + words).encode())

    async def long_line(self):
        """40 uploads at once, each one line with a card 24,000 times."""
        await self._repeat(40, "/upload/deck/jellyfish/draft", b"red-blue,1," * 24_000)

    async def pdfs(self):
        """Four PDFs at once."""
        await self._repeat(4, "/print/jellyfish", {})

    async def links(self):
        """Eight QR codes at once, each of a new link of 400 characters."""
        await self._repeat(8, "/link", lambda: {"url": f"http://localhost/{random.random()}".ljust(400, "x")})

    async def hints(self):
        """Eight tables, each asking for a hint before every move."""

        async def ask(table):
            while True:
                await self._send(table.http, f"{table.path}/hint", token=table.token)
                await table.move()

        tables = [await SharedScreen().open(self._port, "rainbow") for _ in range(8)]
        self._begin()
        await asyncio.gather(*map(ask, tables))

    async def reviews_left(self):
        """Ask for the reviews of 24 tables, and leave, every second."""
        paths = [f"{(await self._ended_table()).path}/review" for _ in range(24)]
        self._begin()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._loop_all(paths), 1)

    async def reviews(self):
        """Ask for the reviews of 24 tables, and stay."""
        paths = [f"{(await self._ended_table()).path}/review" for _ in range(24)]
        self._begin()
        await self._loop_all(paths)

    async def steps(self):
        """Step through the review of a game of 20,000 moves, at random, four steps at once."""
        http, path = await Connection.to(self._port), f"/t/{LONGEST_TABLE}/review/1"
        await http.ask(f"/api/tables/{LONGEST_TABLE}/record")

        async def milliseconds(steps):
            times = []
            for step in steps:
                await asyncio.sleep(0.1)
                start = time.perf_counter()
                await self._send(http, f"{path}/{step}/0")
                times.append((time.perf_counter() - start) * 1000)
            return f"{statistics.median(times):.0f} ms"

        print(f"  the first jump to the end: {await milliseconds([LONGEST_GAME])}; then the median step", end="")
        for first in (0, LONGEST_GAME // 2, LONGEST_GAME - 1250):
            print(f", from move {first}: {await milliseconds(range(first, first + 1250, 50))}", end="")
        print(flush=True)
        await self._repeat(4, lambda: f"{path}/{random.randrange(LONGEST_GAME)}/0")

    async def sockets(self):
        """Open 100 sockets, carry the seats to a new device, and repeat."""

        async def watch(token):
            with suppress(WebSocketException):
                url, headers = f"ws://127.0.0.1:{self._port}{table.path}/socket", {"Authorization": f"Bearer {token}"}
                async with connect(url, additional_headers=headers, proxy=None) as connection:
                    await connection.recv()
                    opened.set()
                    await connection.wait_closed()
            opened.set()

        table, watching = await SharedScreen().open(self._port, "rainbow"), []
        self._begin()
        while True:
            for _ in range(100):
                opened = asyncio.Event()
                watching.append(asyncio.create_task(watch(table.token)))
                await opened.wait()
            if secret := json.loads(await self._send(table.http, f"{table.path}/carry", {}, table.token)).get("secret"):
                arrived = await self._send(table.http, f"{table.path}/arrive", {"secret": secret})
                table.token = json.loads(arrived).get("token", table.token)

    async def settings(self):
        """Flip a setting in a loop, at a table with 100 sockets."""
        table = await SharedScreen().open(self._port, "rainbow")
        url = f"ws://127.0.0.1:{self._port}{table.path}/socket"
        self._sockets = [await connect(url, proxy=None, max_queue=None) for _ in range(100)]
        self._begin()
        while True:
            for on in (False, True):
                await self._send(table.http, f"{table.path}/hints", {"on": on}, table.token)

    async def _ended_table(self, moves=30):
        table = await SharedScreen().open(self._port, "rainbow")
        for _ in range(moves):
            await table.move()
        await self._send(table.http, f"{table.path}/end", {}, table.token)
        return table

    async def _send(self, http, path, body=None, token=""):
        status, answer = await http.send(path, body, token)
        self.answers[status] += 1
        return answer

    async def _loop(self, path, body=None):
        http = await Connection.to(self._port)
        try:
            while True:
                await self._send(http, *(part() if callable(part) else part for part in (path, body)))
        finally:
            http.writer.close()

    async def _loop_all(self, paths):
        await asyncio.gather(*map(self._loop, paths))

    async def _repeat(self, at_once, path, body=None):
        self._begin()
        await asyncio.gather(*(self._loop(path, body) for _ in range(at_once)))


CASES = [name for name in vars(Visitor) if not name.startswith("_")]


async def store_longest_game(database):
    """To play it through the server would take minutes."""
    game = new_game("rainbow", players=3, seed=1)
    seats, choose = [SeatRequest("person")] * 3, random.Random(1).choice
    log = [
        seating.create("rainbow", {}, None, seats, levels=(), hints=True, rounds=None, prize=""),
        *seating.admit_host(seating.Keys("token", "browser"), open_hands=True),
        Dealt(chance=game.record().chance),
    ]
    for _ in range(LONGEST_GAME):
        game.play(choose(game.legal_moves()))
    log += [Moved(move=str(step.move), chance=step.chance) for step in game.steps]
    store = SqlTableStore(open_database(database))
    await store.append(
        Append(LONGEST_TABLE, len(log), [(entry.model_dump_json(), None) for entry in log], False, False)
    )
    await store.close()


def visit(case, port, has_begun, is_over):
    async def until_over():
        visitor = Visitor(port, has_begun)
        task = asyncio.create_task(getattr(visitor, case)())
        while not is_over.is_set():
            if (await asyncio.wait([task], timeout=0.1))[0]:
                task.result()
        print(f"  the visitor's answers, by status: {dict(visitor.answers)}", flush=True)

    asyncio.run(until_over())


async def move_times(port, seconds):
    table, times, end = await SharedScreen().open(port, "rainbow"), [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        times.append(await table.move() * 1000)
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)
    table.http.writer.close()
    return times


def measure(case, port, seconds):
    print(f"{case}: {getattr(Visitor, case).__doc__}", flush=True)
    quiet = statistics.median(asyncio.run(move_times(port, seconds / 3)))
    context = multiprocessing.get_context("spawn")
    has_begun, is_over = context.Event(), context.Event()
    visitor = context.Process(target=visit, args=(case, port, has_begun, is_over), daemon=True)
    visitor.start()
    while visitor.is_alive() and not has_begun.wait(0.1):
        pass
    times = asyncio.run(move_times(port, seconds))
    is_over.set()
    visitor.join()
    if visitor.exitcode:
        sys.exit("the visitor failed")
    busy, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"  median move: {quiet:.2f} ms quiet, {busy:.2f} ms meanwhile, {busy / quiet:.1f} times; p95 {p95:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"some of {', '.join(CASES)}; by default all")
    parser.add_argument("--seconds", type=float, default=4.5, help="for each case")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {min(unknown)}; choose from {', '.join(CASES)}")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        # An empty setting is the default one, in place of the tests' very high limit.
        server = Server(folder, env={"RAINBOWCARDS_RATE_LIMIT": ""}, module="rainbowcards")
        asyncio.run(store_longest_game(server.database))
        with server:
            server.wait_until_compiled()
            for case in arguments.cases or CASES:
                measure(case, server.port, arguments.seconds)
        if "Traceback" in server.output:
            sys.exit(server.output)


if __name__ == "__main__":
    main()
