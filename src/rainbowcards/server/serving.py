"""Running the app: take the port, open the database, serve, and say where."""

import asyncio
import gc
import logging
import shutil
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import segno
import uvicorn

from rainbowcards.bots.warming import compiling_in_background
from rainbowcards.engine import compiling
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.server.app import create_app
from rainbowcards.server.guards import MAX_MESSAGE_BYTES
from rainbowcards.server.network.addresses import link_url, works_only_here
from rainbowcards.server.network.listening import EVERY_ADDRESS, HomeNetwork, bound_socket
from rainbowcards.server.network.tunnel import DOWNLOADS, INSTALL_COMMANDS
from rainbowcards.server.settings import Settings
from rainbowcards.server.site import ServerSite
from rainbowcards.tables import links
from rainbowcards.tables.keys import key_of, new_secret, tidy_code
from rainbowcards.tables.refusals import RefusedError

PING_SECONDS = 10
KEEP_ALIVE_SECONDS = 120  # longer than proxies keep theirs (cloudflared, 90), or a move could meet a closing connection
OPEN_FILES = 10_240  # the most that macOS gives

say = partial(print, flush=True)


class Server(uvicorn.Server):
    """A server that can take on more sockets while it runs."""

    def __init__(self, config: uvicorn.Config, site: ServerSite, *, browser: bool, recover: str | None) -> None:
        super().__init__(config)
        self._site = site
        self._browser = browser
        self._recover = recover
        self._recovery_link: Callable[[str], str] | None = None  # given an address
        self._is_gc_frozen = False
        self._listening: dict[tuple[str, int], socket.socket] = {}

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._listening = {listening.getsockname()[:2]: listening for listening in sockets or ()}
        self._site.home_network.listen = self._site.tunnel.listen = self._listen
        self._site.tunnel.announce = self._say_tunnel
        await self._say_where()

    async def on_tick(self, counter: int) -> bool:
        await self._reopen_closed_sockets()
        if not self._is_gc_frozen and compiling.status() != "coming":
            # Numba and the other libraries leave so many objects that every full collection would stall all tables.
            gc.freeze()
            self._is_gc_frozen = True
        return await super().on_tick(counter)

    async def _reopen_closed_sockets(self) -> None:
        """On Windows, asyncio closes a listening socket when one visitor drops out while connecting (CPython 93821)."""
        for address, listening in list(self._listening.items()):
            if listening.fileno() == -1:
                self.servers = [server for server in self.servers if server.sockets[0].fileno() != -1]
                with suppress(OptionError):  # the next tick tries again
                    await self._listen(bound_socket(*address))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.slow_work.refuse_visitors()
        await self._site.tunnel.stop()
        await super().shutdown(sockets)

    async def _listen(self, listening: socket.socket) -> None:
        self._listening[listening.getsockname()[:2]] = listening
        protocol_class: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        protocol = partial(
            protocol_class,
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listening, backlog=self.config.backlog))

    async def _say_where(self) -> None:
        settings, network = self._site.settings, self._site.home_network
        host = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(network.first_host, network.first_host)
        url = f"http://{f'[{host}]' if ':' in host else host}:{network.port}"
        say(f"Play at {url}")
        if settings.public_url:
            say(f"Invitations go to {settings.public_url}")
        is_lan = settings.lan or network.opens_at_start
        if is_lan:
            try:
                urls = await network.open()
            except RefusedError as refusal:
                say(f"Other devices cannot join yet: {refusal}")
            else:
                say(f"On a phone or tablet on the same Wi-Fi, open {' or '.join(urls)}")
                with suppress(UnicodeEncodeError):  # a terminal with no block characters does without
                    segno.make_qr(urls[0]).terminal(sys.stdout, border=2, compact=True)
        for_others = settings.public_url or next(iter(network.urls), None if works_only_here(host) else url)
        if settings.share:
            say("Starting a tunnel. Cloudflare, which runs it, can see the games that pass through.")
            self._site.tunnel.start()
        elif not (for_others or is_lan):
            say('Phones and tablets cannot reach it until you press "Play on a tablet", or start it with --lan.')
        if self._recover is not None:
            await self._recover_host(self._recover, url, for_others)
        say(f"Games are kept in {self._site.store.database.name}. Press Ctrl-C to stop.")
        if self._browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    async def _recover_host(self, typed: str, own_url: str, for_others: str | None) -> None:
        code, secret = tidy_code(typed), new_secret()
        try:
            if code is None:
                raise RefusedError("no-table", f"{quoted(typed)} is not a table's code")
            await self._site.tables.change(code, None, lambda table: [links.recover(table, key_of(secret))])
        except RefusedError as refusal:
            say(f"The host's role cannot be recovered: {refusal}")
            return
        self._recovery_link = partial(link_url, code=code, secret=secret)
        link = self._recovery_link(for_others or own_url)
        say(f"To be the table's host again, open this within five minutes: {link}")
        if for_others is None:
            say("That link is for a browser on this computer only. For a phone or tablet, add --lan to the command.")

    def _say_tunnel(self, url: str) -> None:
        say(f"Someone far away can open {url}")
        say("There they need a table's code, or its invitation.")
        if self._recovery_link:
            say(f"From far away, the host's link is {self._recovery_link(url)}")
            self._recovery_link = None


def serve(settings: Settings, *, browser: bool, recover: str | None = None) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    if settings.share and shutil.which(settings.cloudflared) is None:
        raise OptionError(
            f"--share needs the program {quoted(settings.cloudflared)}, which was not found; install it with "
            f'"{INSTALL_COMMANDS["macOS"]}" on a Mac, "{INSTALL_COMMANDS["Windows"]}" on Windows, or from {DOWNLOADS}'
        )
    with bound_socket(HomeNetwork(settings).first_host, settings.port) as listening:
        settings = settings.model_copy(update={"port": listening.getsockname()[1]})
        app = create_app(settings)
        _prepare_for_many_sockets()
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
        )
        with compiling_in_background():
            Server(config, app.state.site, browser=browser, recover=recover).run([listening])


def _prepare_for_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES if most < 0 else min(OPEN_FILES, most), most))
