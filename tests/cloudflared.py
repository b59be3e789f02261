"""A stand-in for cloudflared, which reaches nothing beyond loopback: it prints what the real one does, and is a proxy.

It is on a network that blocks UDP. Each start has a host name of its own, so cookies part as they really do, and is
noted in `tunnels.jsonl`. The first request gets Cloudflare's 530, as a new address does.
"""

import asyncio
import json
import os
import re
import socket
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

VISITOR = "203.0.113.7"
DOMAIN = ".tunnel.test"
NAMING_SECONDS = 15  # that the real DNS takes to learn of a name
SPEED = 30  # how much faster than that tests run


def resolver():
    """A `socket.getaddrinfo` that maps the stand-in's names to loopback. One that is asked too soon stays unknown."""
    look_up, unknown = socket.getaddrinfo, set()

    def getaddrinfo(host, *arguments, **named):
        if isinstance(host, str) and host.endswith(DOMAIN):
            if time.time() - int(host.removesuffix(DOMAIN)) / 1000 < NAMING_SECONDS / SPEED:
                unknown.add(host)
            if host in unknown:
                raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
            host = "127.0.0.1"
        return look_up(host, *arguments, **named)

    return getaddrinfo


def install(folder):
    """Put it where `tests.servers.Server` looks for the program."""
    program = Path(folder) / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)


def starts(folder):
    return [json.loads(line) for line in (Path(folder) / "tunnels.jsonl").read_text().splitlines()]


def say(text):
    print(f"2026-01-01T00:00:00Z INF {text}", file=sys.stderr, flush=True)


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def pass_requests(reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            added = f"Cf-Connecting-Ip: {VISITOR}\r\nX-Forwarded-For: {VISITOR}\r\nX-Forwarded-Proto: http\r\n\r\n"
            length = re.search(rb"content-length: (\d+)", head.lower())
            writer.write(head[:-2] + added.encode() + await reader.readexactly(int(length[1]) if length else 0))
            if b"upgrade: websocket" in head.lower():
                await copy(reader, writer)
                return
    writer.close()


async def main(folder, *arguments):
    origin, is_known = urlsplit(arguments[arguments.index("--url") + 1]), False
    assert origin.hostname == "127.0.0.1"

    async def visit(reader, writer):
        nonlocal is_known
        if not is_known:
            is_known = True
            await reader.readuntil(b"\r\n\r\n")
            writer.write(b"HTTP/1.1 530 Unknown\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        answers, onward = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(pass_requests(reader, onward), copy(answers, writer))

    proxy = await asyncio.start_server(visit, "127.0.0.1", 0)
    url = f"http://{int(time.time() * 1000)}{DOMAIN}:{proxy.sockets[0].getsockname()[1]}"
    variables = [name for name in os.environ if name.startswith("TUNNEL_")]
    start = {"pid": os.getpid(), "url": url, "origin": origin.geturl(), "variables": variables}
    with (Path(folder) / "tunnels.jsonl").open("a") as file:
        print(json.dumps(start), file=file)
    say("Thank you for trying Cloudflare Tunnel. It is subject to the Terms of Use (http://127.0.0.1:1/terms/)")
    heading = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    border = f"+{'-' * (len(heading) + 4)}+"
    for line in (border, f"|  {heading}  |", f"|  {url:{len(heading)}}  |", border):
        say(line)
    if ("--protocol", "http2") not in pairwise(arguments):
        say("Failed to dial a quic connection: timeout: no recent network activity")
        return
    say("Registered tunnel connection connIndex=0 protocol=http2")
    await proxy.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
