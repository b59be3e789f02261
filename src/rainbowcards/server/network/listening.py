"""Listening, on this computer alone or on the home network too."""

import errno
import os
import socket
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

from rainbowcards.engine.errors import OptionError, printable, quoted
from rainbowcards.server.settings import Settings
from rainbowcards.tables.refusals import RefusedError

EVERY_ADDRESS = "0.0.0.0"

# Likeliest first: 10 and 172.16 are also where VPNs and containers live.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "bridge")


def home_addresses() -> list[IPv4Address]:
    """This computer's addresses on home networks, the likeliest first."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:  # how Windows says that there are none
        return []
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), rank, IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        for rank, network in enumerate(HOME_NETWORKS)
        if ip.is_IPv4 and IPv4Address(ip.ip) in network
    ]
    real = [address for is_virtual, _, address in sorted(found) if not is_virtual]
    return real or [address for _, _, address in sorted(found)]


def bound_socket(host: str, port: int) -> socket.socket:
    """A socket that holds the port, and refuses connections until it is served."""
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((host, port))
    except (OSError, TypeError) as error:
        bound.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise OptionError(
                f"port {port} is already in use; if rainbowcards is running, open http://127.0.0.1:{port}, "
                "or else choose another port with --port"
            ) from error
        cause = printable(getattr(error, "strerror", None) or str(error))
        raise OptionError(f"cannot listen on {quoted(host)}, port {port} ({cause}); choose another") from error
    return bound


def _is_up(address: IPv4Address) -> bool:
    """Windows goes on listing the address of an adapter that is unplugged, but nothing can be bound to it."""
    try:
        bound_socket(str(address), 0).close()
    except OptionError:
        return False
    return True


class HomeNetwork:
    """Whether, and where, the home network can reach the server."""

    def __init__(self, settings: Settings, database_file: str | None = None) -> None:
        """The choice to open at each start is kept as an empty file beside the database, if that is a file."""
        self._lan_file = Path(f"{database_file}.lan") if database_file else None
        self.port = settings.port
        self.listen: Callable[[socket.socket], Awaitable[None]] | None = None
        """Set by whatever runs the app, to serve it on one more socket."""
        self._settings = settings
        self._opened: list[IPv4Address] = []

    @property
    def first_host(self) -> str:
        """Where to listen at the start. --lan takes every address, to outlast a change of Wi-Fi, unless one is set."""
        settings = self._settings
        return EVERY_ADDRESS if settings.lan and settings.lan_address is None else settings.host

    @property
    def opens_at_start(self) -> bool | None:
        """None with PostgreSQL, where there is no file to keep the choice beside."""
        return self._lan_file.exists() if self._lan_file else None

    def open_at_start(self, on: bool) -> None:
        if self._lan_file is None:
            raise RefusedError("invalid", "with PostgreSQL this is not remembered; start the server with --lan")
        try:
            self._lan_file.touch() if on else self._lan_file.unlink(missing_ok=True)
        except OSError as error:
            raise RefusedError("storage", f"the choice cannot be kept ({error.strerror}); try again") from error

    @property
    def urls(self) -> list[str]:
        is_closed = self.first_host != EVERY_ADDRESS
        if is_closed and not self._opened:
            return []
        reachable = [address for address in self._addresses() if not is_closed or address in self._opened]
        return [f"http://{address}:{self.port}" for address in reachable]

    async def open(self) -> list[str]:
        """Listen on every address that allows it. Raises `RefusedError` if none does."""
        trouble = "this computer is not on a home network; connect it to your Wi-Fi"
        for address in self._addresses():
            if self.listen and address not in self._opened and self.first_host != EVERY_ADDRESS:
                try:
                    listening = None if str(address) == self.first_host else bound_socket(str(address), self.port)
                except OptionError as error:
                    trouble = str(error)
                    continue
                self._opened.append(address)
                if listening:
                    await self.listen(listening)
        if not self.urls:
            raise RefusedError("no-network", trouble)
        return self.urls

    def _addresses(self) -> list[IPv4Address]:
        return [self._settings.lan_address] if self._settings.lan_address else list(filter(_is_up, home_addresses()))
