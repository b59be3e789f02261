"""Links, which bring seats to a browser. Each request checks, and returns the entries that would do it.

`key` is the asking device's, and `link_key` is the hash of a link's secret.
"""

import time
from collections.abc import Container, Sequence

from rainbowcards.tables.log import Entry, Link, Seated
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.requests import device_with_seat, require_own_seat, seated_or_host
from rainbowcards.tables.seating import Keys, device_for, open_hands_entries, readmit, require_seat
from rainbowcards.tables.table import Table

ONCE_SECONDS = 300


def link_to(
    table: Table,
    device: int,
    link_key: str,
    *,
    maker: int | None,
    seats: Sequence[int] | None = None,
    once: bool = False,
    replaces: bool = False,
) -> Link:
    """A link to a device's seats and, if it has that, the host's role; or to some `seats` alone. It checks nothing.

    `maker` is the device that asks, or None for the computer that runs the server.
    """
    return Link(
        device=device,
        key=link_key,
        seats=table.seats.of(device) if seats is None else tuple(sorted(set(seats))),
        with_host=seats is None and device == table.seats.host,
        until=time.time() + ONCE_SECONDS if once else None,
        is_told=maker != device,
        replaces=replaces,
    )


def carry(table: Table, key: str | None, link_key: str, seats: Sequence[int] | None) -> Link:
    """A device makes a link for itself, which works once."""
    device = seated_or_host(table, key) if seats is None else device_with_seat(table, key)
    for seat in seats or ():
        require_own_seat(table, device, seat)
    return link_to(table, device, link_key, maker=device, seats=seats, once=True)


def renew(table: Table, key: str | None, link_key: str, number: int) -> Link:
    """A lasting link for the device that has a seat, made by that device or the host. Its earlier ones end."""
    maker = seated_or_host(table, key)
    require_seat(table, number)
    if maker != table.seats.host:
        require_own_seat(table, maker, number)
    if (device := table.seats[number].device) is None:
        raise RefusedError("invalid", f"no person has seat {number}; to fill it, send the table's own address")
    return link_to(table, device, link_key, maker=maker, replaces=True)


def recover(table: Table, link_key: str) -> Link:
    """A link for the host, without the host's key. Only whoever starts the server may ask for this."""
    assert table.seats.host is not None
    return link_to(table, table.seats.host, link_key, maker=None, once=True)


def working_link(table: Table, link_key: str) -> Link:
    """One that works once does so only while the device still has all that it offered."""
    link = table.seats.links.get(link_key)
    if link and (
        link.until is None
        or (
            time.time() <= link.until
            and set(link.seats) <= set(table.seats.of(link.device))
            and (not link.with_host or link.device == table.seats.host)
        )
    ):
        return link
    raise RefusedError("bad-secret", "this link has been used, replaced or is too old; ask for a new one")


def arrive(table: Table, key: str | None, keys: Keys, link_key: str) -> list[Entry]:
    """Take what a link brings: to the device that has `key` if it is at the table, or else to a new one."""
    if keys.token in table.seats.devices:
        return readmit(table, keys)
    return _bring(table, key, keys, working_link(table, link_key))


def take_over(table: Table, keys: Keys, old_browser: str) -> list[Entry]:
    """Take all that another browser has here, if anything. Only a link from the computer may ask for this."""
    device = table.seats.device_of(old_browser)
    if device is None or device == table.seats.device_of(keys.browser):
        return []
    link = link_to(table, device, keys.token, maker=None, once=True)
    return [link, *_bring(table, keys.browser, keys, link)]


def take_back(table: Table, keys: Keys, number: int, present: Container[int]) -> list[Entry]:
    """Take the seats of a guest who is away from a lobby. No card is dealt yet, so the invitation is link enough."""
    if keys.token in table.seats.devices:
        return readmit(table, keys)
    require_seat(table, number)
    device = table.seats[number].device
    if table.status != "lobby" or device is None or device == table.seats.host or device in present:
        raise RefusedError("seat-taken", f"seat {number} is not that of a guest who is away from the lobby")
    link = link_to(table, device, keys.token, maker=None, once=True, replaces=True)
    return [link, *_bring(table, keys.browser, keys, link)]


def _bring(table: Table, key: str | None, keys: Keys, link: Link) -> list[Entry]:
    device = device_for(table, key)
    moved = {number: table.seats[number].model_copy(update={"device": device}) for number in link.seats}
    # Hands lie open only if everyone who now shares the device had chosen that.
    sharing = {table.seats[number].device for number in (*moved, *table.seats.of(device))}
    return [
        keys.admit(device, as_host=link.with_host, link=link.key),
        Seated(seats=moved),
        *open_hands_entries(table, device, sharing <= table.curtains.open_hands if moved else None),
    ]
