"""The addresses by which devices reach the server."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from rainbowcards.tables.log import Address
from rainbowcards.web.site import WayBack


def link_url(base: str, code: str | None, secret: str) -> str:
    """A link to seats at a table, or with no `code`, to a whole device. Its fragment reaches no log."""
    return f"{base}/t/{code}#seat={secret}" if code else f"{base}/arrive#seat={secret}"


def way_back(came_by: Address, at_home: Sequence[str], far_away: Sequence[str], *, is_hosted: bool) -> WayBack:
    """Of today's addresses, the one with the host name that a device came by, or else the first of that kind.

    The computer's own address never changes. Nor, unless the server `is_hosted` under a public one, does a name for it.
    """
    host = urlsplit(came_by.url).hostname
    if not came_by.is_far and (is_computer(came_by) or not (is_hosted or _as_number(host))):
        return WayBack(came_by.url, is_new=False)
    urls = far_away if came_by.is_far else at_home
    same = next((url for url in urls if urlsplit(url).hostname == host), None)
    return WayBack(same or next(iter(urls), None), is_new=same is None)


def is_computer(address: Address | None) -> bool:
    return address is not None and not address.is_far and is_loopback(urlsplit(address.url).hostname)


def is_loopback(host: str | None) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")


def works_only_here(host: str | None) -> bool:
    """Whether every device would take this name or address to mean itself."""
    if number := _as_number(host):
        return number.is_loopback or number.is_unspecified
    return f".{host or 'localhost'}".rstrip(".").endswith(".localhost")


def _as_number(host: str | None) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host or "")
    except ValueError:
        return None
