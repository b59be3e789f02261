"""How fast the server is: `python benchmarks/tables.py [PART ...]`. The server and its load share this machine."""

import argparse
import asyncio
import gc
import json
import multiprocessing
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.servers import Server

PARTS = ("json", "html", "peer", "peak", "late", "against")
PEER = Path(__file__).with_name("peer")
GAMES = ("jellyfish", "rainbow")
SEATS = 3
SECONDS_BETWEEN_MOVES = 2
OPENED_AT_ONCE = 20
PEAK_CONNECTIONS = 64
LONG_GAME = 2000
COMPARED_TABLES = 100


class Connection:
    """HTTP/1.1 with keep-alive and nothing else, because a full client would take more CPU than the server does."""

    @classmethod
    async def to(cls, port):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, path, body=None, token="", headers=""):
        status, answer = await self.send(path, body, token, headers)
        if status >= 300:
            raise RuntimeError(f"{path}: {answer!r}")
        return json.loads(answer) if answer else None

    async def send(self, path, body=None, token="", headers=""):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        )
        self.writer.write(head.encode() + data)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        return int(head.split()[1]), await self.reader.readexactly(int(length[1])) if length else b""


def read_json(text):
    table = json.loads(text)
    return table["version"], table["legal_moves"]


def read_html(text):
    return int(re.search(r'data-version="(\d+)"', text)[1]), re.findall(r'data-move="([^"]+)"', text)


class WatchedTable:
    """Three people on three devices, each with a socket, who learn their moves from it."""

    async def open(self, port, number):
        self.screens, self.pushed = [(-1, [], 0.0)] * SEATS, asyncio.Event()
        self.sockets = await self.sit_down(port, number)
        self.readers = [asyncio.create_task(self._read(seat)) for seat in range(SEATS)]
        await self._last_screen(0)

    async def _read(self, seat):
        async for text in self.sockets[seat]:
            if screen := await self.screen_in(text, seat):
                self.screens[seat] = (*screen, time.perf_counter())
                self.pushed.set()

    async def _last_screen(self, version):
        while any(shown < version for shown, _, _ in self.screens):
            self.pushed.clear()
            await self.pushed.wait()
        return max(arrived for _, _, arrived in self.screens)

    async def play(self, first, last, delays):
        """A delay counts from when the move was due, so a server that falls behind cannot hide it."""
        due = first
        while due < last:
            await asyncio.sleep(due - time.perf_counter())
            seat = max(range(SEATS), key=lambda seat: len(self.screens[seat][1]))
            version, moves, _ = self.screens[seat]
            await self.move(seat, version, moves)
            delays.append(await self._last_screen(version + 1) - due)
            due += SECONDS_BETWEEN_MOVES


class OurTable(WatchedTable):
    """Over JSON each move is answered with the table, as for a program; over HTML with nothing, as a page asks."""

    def __init__(self, kind):
        self.socket_path, self.read, self.headers = {
            "json": ("/api/tables/{}/socket", read_json, ""),
            "html": ("/t/{}/socket", read_html, "Prefer: return=minimal\r\n"),
        }[kind]

    async def sit_down(self, port, number):
        self.http = await Connection.to(port)
        seats = [{"kind": "here"}] + [{"kind": "open"}] * (SEATS - 1)
        created = await self.http.ask("/api/tables", {"game": GAMES[number % 2], "seats": seats})
        self.path = f"/api/tables/{created['code']}"
        joined = [await self.http.ask(f"{self.path}/join", {}) for _ in range(SEATS - 1)]
        self.tokens = [answer["token"] for answer in (created, *joined)]
        url = f"ws://127.0.0.1:{port}{self.socket_path.format(created['code'])}"
        return [await socket_to(url, {"Authorization": f"Bearer {token}"}) for token in self.tokens]

    async def screen_in(self, text, _):
        return self.read(text)

    async def move(self, seat, version, moves):
        await move_or_rematch(self.http, self.path, self.tokens[seat], version, moves, self.headers)


class PeerTable(WatchedTable):
    """boardgame.io takes its moves over the socket too. This speaks as much of Socket.IO as that needs."""

    async def sit_down(self, port, number):
        self.match = f"match-{number}"
        url, sockets = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket", []
        for seat in range(SEATS):
            sockets.append(connection := await socket_to(url, {}))
            await connection.recv()
            await connection.send("40/toy,")
            await connection.recv()
            await connection.send(f"42/toy,{json.dumps(['sync', self.match, str(seat), None, SEATS])}")
        return sockets

    async def screen_in(self, text, seat):
        if text == "2":
            await self.sockets[seat].send("3")
        kind, _, data, *_ = json.loads(text.removeprefix("42/toy,")) if text.startswith("42") else [None] * 3
        if kind not in ("sync", "update"):
            return None
        state = data["state"] if kind == "sync" else data
        return state["_stateID"], range(len(state["G"]["hand"])) if state["ctx"]["currentPlayer"] == str(seat) else []

    async def move(self, seat, version, moves):
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "play", "args": [random.choice(moves)], "playerID": str(seat)},
        }
        await self.sockets[seat].send(f"42/toy,{json.dumps(['update', action, version, self.match, str(seat)])}")


@contextmanager
def peer_server():
    """Its process and its port."""
    variables = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(["node", PEER / "server.js"], stdout=subprocess.PIPE, env=variables) as process:
        try:
            yield process, int(process.stdout.readline())
        finally:
            process.kill()


async def socket_to(url, headers):
    return await connect(url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60)


async def move_or_rematch(http, path, token, version, moves, headers=""):
    if moves:
        return await http.ask(f"{path}/moves", {"move": random.choice(moves), "version": version}, token, headers)
    return await http.ask(f"{path}/next", {"version": version}, token, headers)


async def opened(new_table, port, count):
    tables = [new_table() for _ in range(count)]
    for first in range(0, count, OPENED_AT_ONCE):
        some = enumerate(tables[first : first + OPENED_AT_ONCE], start=first)
        await asyncio.gather(*(table.open(port, number) for number, table in some))
    return tables


async def play_all(tables, seconds):
    """The delay of each move."""
    start, delays = time.perf_counter() + 0.1, []
    await asyncio.gather(
        *(table.play(start + random.uniform(0, SECONDS_BETWEEN_MOVES), start + seconds, delays) for table in tables)
    )
    return delays


async def close_all(tables):
    await asyncio.gather(*(connection.close() for table in tables for connection in table.sockets))


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


async def turn_about(ours, theirs, seconds):
    """Each server's tables make one move each, and then the other's do, so that both meet the same noise."""
    loads = [
        (psutil.Process(server.process.pid), await opened(partial(OurTable, "html"), server.port, COMPARED_TABLES))
        for server in (ours, theirs)
    ]

    async def milliseconds_a_move(process, tables):
        before = cpu_seconds(process)
        moves = len(await play_all(tables, SECONDS_BETWEEN_MOVES))
        return (cpu_seconds(process) - before) / moves * 1000

    # The first round only warms up.
    _, *rounds = [
        [await milliseconds_a_move(*load) for load in loads] for _ in range(1 + int(seconds / SECONDS_BETWEEN_MOVES))
    ]
    here, there = map(statistics.mean, zip(*rounds, strict=True))
    ratios = [first / second for first, second in rounds]
    print(
        f"CPU for a move with {SEATS} pages: {here:.2f} ms, beside {there:.2f} ms in the other version, which is "
        f"{here / there:.2f} of it ({min(ratios):.2f} to {max(ratios):.2f} in {len(rounds)} rounds)"
    )
    for _, tables in loads:
        await close_all(tables)


async def many_tables(process, port, kind, count, seconds):
    tables = await opened(PeerTable if kind == "peer" else partial(OurTable, kind), port, count)
    gc.collect()
    gc.freeze()
    processes = [psutil.Process(process.pid), psutil.Process()]
    cpu_before = [cpu_seconds(process) for process in processes]
    delays = await play_all(tables, seconds)
    cpu = [(cpu_seconds(each) - before) / len(delays) for each, before in zip(processes, cpu_before, strict=True)]
    memory = [process.memory_info().rss / 1e6 for process in processes]
    cuts = statistics.quantiles([delay * 1000 for delay in delays], n=100)
    print(
        f"{count} tables, {count * SEATS} {kind} sockets, {len(delays)} moves: to the last screen "
        f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms; memory {memory[0]:.0f} MB for the server "
        f"and {memory[1]:.0f} MB for the load; CPU for each move {cpu[0] * 1000:.2f} ms in the server "
        f"and {cpu[1] * 1000:.2f} ms in the load"
    )
    await close_all(tables)


class SharedScreen:
    """One device with open hands and no standing answers, so that each answer lists the next legal moves."""

    async def open(self, port, game):
        self.http = await Connection.to(port)
        body = {"game": game, "seats": [{"kind": "here"}] * SEATS, "open_hands": True}
        created = await self.http.ask("/api/tables", body)
        self.path, self.token = f"/api/tables/{created['code']}", created["token"]
        for seat in range(SEATS):
            self.table = await self.http.ask(f"{self.path}/standing-answer", {"seat": seat, "answer": None}, self.token)
        return self

    async def move(self):
        table, start = self.table, time.perf_counter()
        self.table = await move_or_rematch(self.http, self.path, self.token, table["version"], table["legal_moves"])
        return time.perf_counter() - start


def serve_bare(listening, path):
    """The same libraries, pragmas and single writer, and one row committed for each request."""
    import sqlalchemy as sa
    import uvicorn
    from fastapi import FastAPI
    from pydantic import BaseModel

    from rainbowcards.server.storage.database import open_database

    class Row(BaseModel):
        move: str
        version: int

    database, writer, app = open_database(path), ThreadPoolExecutor(1), FastAPI()
    rows = sa.Table("bare", sa.MetaData(), sa.Column("move", sa.Text), sa.Column("version", sa.Integer))
    rows.create(database.engine)
    insert = rows.insert()

    def commit(row):
        with database.engine.begin() as connection:
            connection.execute(insert, row)

    @app.post("/rows")
    async def add(row: Row) -> Row:
        await asyncio.get_running_loop().run_in_executor(writer, commit, row.model_dump())
        return row

    uvicorn.Server(uvicorn.Config(app, log_level="error", access_log=False)).run([listening])


async def a_second(requests, seconds):
    async def repeat(request):
        done = 0
        while time.perf_counter() < start + seconds:
            await request()
            done += 1
        return done

    start = time.perf_counter()
    return sum(await asyncio.gather(*map(repeat, requests))) / (time.perf_counter() - start)


async def peak(server, seconds):
    with socket.create_server(("127.0.0.1", 0)) as listening:
        arguments = listening, str(server.folder / "bare.db")
        bare = multiprocessing.get_context("spawn").Process(target=serve_bare, args=arguments, daemon=True)
        bare.start()
        connections = [await Connection.to(listening.getsockname()[1]) for _ in range(PEAK_CONNECTIONS)]
    try:
        rows = [lambda http=http: http.ask("/rows", {"move": "draw", "version": 1}) for http in connections]
        await asyncio.gather(*(request() for request in rows))
        theirs = await a_second(rows, seconds)
    finally:
        bare.kill()
        bare.join()
    tables = [await SharedScreen().open(server.port, GAMES[n % 2]) for n in range(PEAK_CONNECTIONS)]
    ours = await a_second([table.move for table in tables], seconds)
    print(
        f"peak, on {PEAK_CONNECTIONS} connections: {ours:.0f} moves a second, beside {theirs:.0f} rows a second "
        f"from a bare endpoint, which is {ours / theirs:.2f} of it"
    )


async def late_moves(server, samples=300):
    """Random play at Rainbow all but never ends. The two tables take turns, so both meet the same noise."""
    young, old = [await SharedScreen().open(server.port, "rainbow") for _ in range(2)]
    for _ in range(LONG_GAME - samples):
        await old.move()
    pairs = [(await young.move(), await old.move()) for _ in range(samples)]
    if old.table["game_number"] != 1:
        raise RuntimeError("the long game ended by chance; run this again")
    early, late = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"median move: {early:.2f} ms in the first {samples}, {late:.2f} ms in the last {samples} of {LONG_GAME}")


def allow_many_sockets():
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, 8192), most))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; by default all")
    parser.add_argument("--tables", type=int, nargs="+", default=[500, 1000], help="for json, html and peer")
    parser.add_argument("--seconds", type=float, default=20, help="for each kind of socket")
    parser.add_argument("--folder", help="where the database goes: a real disk, since every move waits for it")
    parser.add_argument("--src", type=Path, help="for against: the folder src of another version")
    arguments = parser.parse_args()
    if arguments.src and not (arguments.src / "rainbowcards").is_dir():
        parser.error(f"{arguments.src} has no folder rainbowcards")
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    allow_many_sockets()
    random.seed(1)
    for part in arguments.parts or PARTS:
        if part == "against":
            compare(arguments.src, arguments.seconds, arguments.folder)
        else:
            for count in [None] if part in ("peak", "late") else arguments.tables:
                measure(part, count, arguments.seconds, arguments.folder)


@contextmanager
def our_server(parent_folder, env=None):
    with (
        tempfile.TemporaryDirectory(dir=parent_folder) as folder,
        Server(folder, module="rainbowcards", env=env) as server,
    ):
        yield server.wait_until_compiled()


def compare(src, seconds, parent_folder):
    if src is None:
        print("the comparison with another version is left out; name its folder with --src")
        return
    with our_server(parent_folder) as ours, our_server(parent_folder, {"PYTHONPATH": str(src.resolve())}) as theirs:
        asyncio.run(turn_about(ours, theirs, seconds))


def measure(part, count, seconds, parent_folder):
    if part == "peer":
        if not (PEER / "node_modules").exists():
            print(f"the peer is left out; to install it: npm install --no-package-lock --prefix {PEER}")
            return
        with peer_server() as (process, port):
            asyncio.run(many_tables(process, port, part, count, seconds))
        return
    with our_server(parent_folder) as server:
        if part == "peak":
            asyncio.run(peak(server, seconds / 4))
        elif part == "late":
            asyncio.run(late_moves(server))
        else:
            asyncio.run(many_tables(server.process, server.port, part, count, seconds))


if __name__ == "__main__":
    main()
