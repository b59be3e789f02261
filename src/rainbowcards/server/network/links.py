"""Links for other devices."""

from ipaddress import ip_address


def carry_link(base: str, code: str, secret: str) -> str:
    """A link's secret is in its fragment, which a browser does not send, so no log keeps it."""
    return f"{base}/t/{code}#carry={secret}"


def seat_link(base: str, code: str, secret: str) -> str:
    return f"{base}/t/{code}#seat={secret}"


def works_only_here(host: str | None) -> bool:
    """Whether every device would take this name or address to mean itself."""
    try:
        address = ip_address(host or "")
    except ValueError:
        return f".{host or 'localhost'}".rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified
