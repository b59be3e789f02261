"""A temporary address on the internet: running `cloudflared`, and keeping it running."""

import asyncio
import logging
import os
import re
import shutil
import socket
import ssl
import time
import urllib.request
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from ipaddress import ip_address
from typing import Literal, TypeAlias

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from rainbowcards.engine.child_process import ChildProcess
from rainbowcards.engine.errors import printable
from rainbowcards.server.network.listening import bound_socket
from rainbowcards.server.workers.jobs import next_line_of_cloudflared
from rainbowcards.server.workers.threads import Threads
from rainbowcards.web.site import BY_TUNNEL

# `missing`: cloudflared is not installed. `failing`: the last try came to nothing, and another follows.
State: TypeAlias = Literal["off", "missing", "starting", "open", "failing"]

# The tunnel's address stands alone in a box. Other lines name Cloudflare's terms, its manual and its API.
ADDRESS = re.compile(r"\|\s+(https?://[a-z0-9.-]+(?::\d+)?)\s+\|")

INSTALL_COMMANDS = {"macOS": "brew install cloudflared", "Windows": "winget install --id Cloudflare.cloudflared"}
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"

ADDRESS_SECONDS = 45
NAMING_SECONDS = 15  # DNS remembers a name that is looked up sooner as unknown
FIRST_ANSWER_SECONDS = 90
SILENCE_SECONDS = 300  # Cloudflare forgets the tunnel of a computer that has slept, and cloudflared does not give up
PROBE_SECONDS = 5
CHECK_SECONDS = 30
RETRY_SECONDS = (1, 5, 15, 60)

log = logging.getLogger(__name__)


class Tunnel:
    """The tunnel leads to a port of its own, so no header can make its visitors pass for the host computer."""

    def __init__(self, program: str, on_change: Callable[[], None]) -> None:
        """`on_change` is called when the address has come or gone."""
        self.state: State = "off"
        self.url: str | None = None
        """The tunnel's address, once that has answered."""
        self.listen: Callable[[socket.socket], Awaitable[None]] | None = None
        """Set by whatever runs the app, to serve it on one more socket."""
        self.announce: Callable[[str], None] = lambda url: None
        self._program = program
        self._on_change = on_change
        self._local_address: tuple[str, int] | None = None
        self._task: asyncio.Task[None] | None = None

    def carries(self, scope: Scope) -> bool:
        return self._local_address is not None and tuple(scope.get("server") or ()) == self._local_address

    def start(self) -> None:
        if self._task is not None:
            return
        program = shutil.which(self._program)
        self.state = "missing" if program is None else "starting"
        if program is not None:
            self._task = asyncio.create_task(self._keep_open(program))

    async def stop(self) -> None:
        task, self._task, self.state = self._task, None, "off"
        self._set_url(None)
        if task is not None:
            task.cancel()
            await asyncio.wait([task])

    def _set_url(self, url: str | None) -> None:
        if url != self.url:
            self.url = url
            self._on_change()

    async def _keep_open(self, program: str) -> None:
        failures = 0
        while True:
            started = time.monotonic()
            try:
                trouble = await self._run(program)
            except OSError as error:
                trouble = str(error)
            log.warning("the tunnel is down (%s); trying again", printable(trouble))
            self.state = "starting" if self.url else "failing"
            self._set_url(None)
            failures = 0 if time.monotonic() - started > SILENCE_SECONDS else failures
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1

    async def _run(self, program: str) -> str:
        """Run one tunnel for as long as it works, and return why it no longer does."""
        if self._local_address is None and self.listen:
            listening = bound_socket("127.0.0.1", 0)
            self._local_address = listening.getsockname()
            await asyncio.shield(self.listen(listening))
        if self._local_address is None:
            return "this app listens on no port"
        # The user's own configuration is for other tunnels, and would misdirect this one. Left to itself, a quick
        # tunnel uses QUIC alone, which fails where UDP is blocked.
        origin = "http://{}:{}".format(*self._local_address)
        flags = "--config", os.devnull, "--no-autoupdate", "--protocol", "http2", "--url", origin
        child = ChildProcess(low_priority=False)  # cloudflared ends with this, and so even with a server that is killed
        output = _Output(partial(child.run, partial(next_line_of_cloudflared, (program, "tunnel", *flags))))
        tasks = asyncio.create_task(output.read()), asyncio.create_task(self._watch(output))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.to_thread(child.close)

    async def _watch(self, output: "_Output") -> str:
        try:
            url = await asyncio.wait_for(asyncio.shield(output.address), ADDRESS_SECONDS)
        except TimeoutError:
            return f"cloudflared gave no address: {output.last_line}"
        await asyncio.sleep(NAMING_SECONDS)
        prober, deadline = Threads("tunnel", 1), time.monotonic() + FIRST_ANSWER_SECONDS
        try:
            while True:
                if await prober(lambda: _answers(url)):
                    deadline = time.monotonic() + SILENCE_SECONDS
                    if self.url is None:
                        self.state = "open"
                        self._set_url(url)
                        self.announce(url)
                elif time.monotonic() > deadline:
                    return f"{url} does not answer"
                await asyncio.sleep(CHECK_SECONDS if self.url else 1)
        finally:
            prober.close()


class _Output:
    """What cloudflared has printed so far."""

    def __init__(self, next_line: Callable[[], str]) -> None:
        self.address: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.last_line = ""
        self._next_line = next_line

    async def read(self) -> str:
        while line := await asyncio.to_thread(self._next_line):
            self.last_line = line.strip()[-200:] or self.last_line
            if not self.address.done() and (found := ADDRESS.search(line)):
                self.address.set_result(found[1])
        return f"cloudflared has ended: {self.last_line}"


def _answers(url: str) -> bool:
    """The probe holds no secret, so the certificate goes unchecked: python.org's Python for Macs trusts none."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    request = urllib.request.Request(f"{url}/healthz", headers={"User-Agent": "rainbowcards"})
    try:
        with urllib.request.urlopen(request, timeout=PROBE_SECONDS, context=context) as answer:
            return bool(answer.status == HTTPStatus.OK)
    except (OSError, HTTPException):
        return False


class TunnelVisitors:
    """ASGI middleware. A request through the tunnel gets its visitor's address and scheme from Cloudflare."""

    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        self._app = app
        self._tunnel = tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._tunnel.carries(scope):
            headers, scope[BY_TUNNEL] = Headers(scope=scope), True
            try:
                scope["client"] = str(ip_address(headers.get("cf-connecting-ip", ""))), 0
            except ValueError:
                scope["client"] = "tunnel", 0
            if headers.get("x-forwarded-proto") in ("https", "wss"):
                scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await self._app(scope, receive, send)
