"""What the server's limits and queues share: whom a request counts against, and how far it is slowed."""

from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

DELAYED_A_SECOND = 20  # the rate of a household's refusals, or new sockets, once it has had too many


def household_of(request: HTTPConnection) -> str:
    """The visitor's address; or for IPv6 its /64, since one home has all of that to pick addresses from."""
    address = request.client.host if request.client else ""
    if ":" not in address:
        return address
    try:
        return str(IPv6Address(address).ipv4_mapped or ip_network(f"{address.partition('%')[0]}/64", strict=False))
    except ValueError:
        return address
