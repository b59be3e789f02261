"""Requests about who sits where. Each checks, and returns the entries that would do it; none changes the table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from rainbowcards.engine.errors import GameError, quoted, suggestion
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.games.catalog import setup
from rainbowcards.tables.championship import ROUNDS
from rainbowcards.tables.log import Address, Admitted, Created, Entry, Left, OpenHandsSet, Profile, Seat, Seated
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.requests import (
    device_with_seat,
    require_host,
    require_own_seat,
    require_standing_answer,
)
from rainbowcards.tables.seat_requests import FIRST_DEVICE, SeatRequest, allot, seats_for, tidy_text
from rainbowcards.tables.table import Table


@dataclass(frozen=True)
class Keys:
    """The hashes of a device's new token, and of its browser's cookie; the language that it reads, and its address."""

    token: str
    browser: str
    language: str | None = None
    address: Address | None = None

    def admit(self, device: int, *, as_host: bool = False, link: str | None = None) -> Admitted:
        return Admitted(device=device, as_host=as_host, offer=link, **vars(self))


def create(
    game: str,
    options: Mapping[str, object],
    deck: object,
    seat_requests: Sequence[SeatRequest],
    *,
    levels: Collection[str],
    hints: bool,
    rounds: int | None,
    prize: str,
) -> Created:
    players = len(seat_requests)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RefusedError("invalid", f"a table has {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {players}")
    if options.get("players", players) != players:
        raise RefusedError("invalid", f'there are {players} seats, so leave out the option "players" or make it that')
    try:
        checked = setup(game, {**options, "players": players}, deck)
    except GameError as error:
        raise RefusedError("invalid", str(error)) from error
    if rounds is not None and not checked.rules.has_championship:
        raise RefusedError("invalid", f"{game} has no championship; leave it out")
    if rounds not in (None, *ROUNDS):
        raise RefusedError("invalid", f"a championship has {ROUNDS[0]} or {ROUNDS[1]} rounds, not {quoted(rounds)}")

    seats = seats_for(seat_requests)
    _require_levels(seats, levels)
    _require_a_person(seats)
    return Created(
        game=game,
        options=dict(checked.options),
        deck=None if deck is None else dict(checked.deck),
        seats=seats,
        hints=hints,
        rounds=rounds,
        prize=tidy_text(prize, "the prize"),
    )


def admit_host(keys: Keys, *, open_hands: bool) -> list[Entry]:
    host = keys.admit(FIRST_DEVICE, as_host=True)
    return [host, OpenHandsSet(device=FIRST_DEVICE, on=True)] if open_hands else [host]


def is_repeat(table: Table, created: Created, keys: Keys) -> bool:
    """Whether the same request made this table. Profiles may differ, if one try could not remember the players."""
    asked = [each.model_dump(exclude={"seats": {"__all__": {"profile"}}}) for each in (table.created, created)]
    return keys.token in table.seats.devices and asked[0] == asked[1]


def readmit(table: Table, keys: Keys) -> list[Entry]:
    """Answer a repeated request with the device that it made before. Its browser may have a new cookie by now."""
    device = table.seats.device_of(keys.token)
    if device is None:
        raise RefusedError("no-seat", "this request was answered before, and its seat has been lost since")
    known = table.seats.device_of(keys.browser) == device
    return [] if known else [keys.admit(device)]


def join(
    table: Table, key: str | None, keys: Keys, seat_requests: Sequence[SeatRequest], *, open_hands: bool | None
) -> list[Entry]:
    """Seat people in the first open seats: on the device that has `key` if it is at the table, or else a new one."""
    if keys.token in table.seats.devices:
        return readmit(table, keys)
    if table.ended:
        raise RefusedError("ended", "the host has ended this table")
    free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    if len(free) < len(seat_requests):
        room = f"only {len(free)} of the {len(seat_requests)} players would fit" if free else "no seat is open"
        raise RefusedError("full", f"{room}; you can watch, or ask the host to open a seat")
    for wanted in seat_requests:
        require_standing_answer(table, wanted.away_answer)

    # Two devices can pick alike at one moment, so a pick that is taken is no error. Before the first deal, a newcomer
    # can have the avatar or arm of a bot or an open seat.
    device, newcomers = device_for(table, key), dict(zip(free, seat_requests, strict=False))
    before = dict(enumerate(table.seats))
    fixed = {n: seat for n, seat in before.items() if n not in newcomers and (seat.kind == "person" or table.play)}
    wishes = [newcomers.get(number) or fixed.get(number) or SeatRequest() for number in before]
    avatars = allot([wish.avatar for wish in wishes], [seat.avatar for seat in table.seats], first=fixed)
    arms = allot([wish.arm for wish in wishes], [seat.arm for seat in table.seats], first=fixed)
    seats = [seat.model_copy(update={"avatar": avatars[n], "arm": arms[n]}) for n, seat in before.items()]
    for number, wanted in newcomers.items():
        seats[number] = wanted.seat(avatars[number], arms[number], device)
    changed = {number: seat for number, seat in enumerate(seats) if seat != table.seats[number]}
    return [keys.admit(device), Seated(seats=changed), *open_hands_entries(table, device, open_hands)]


def reseat(
    table: Table, key: str | None, number: int, wanted: SeatRequest, levels: Collection[str], version: int | None = None
) -> list[Entry]:
    """The host gives a seat to a bot, or opens it. Whoever had it, at `version` if that is given, loses it."""
    require_host(table, key)
    require_seat(table, number)
    seats = list(table.seats)
    seats[number] = wanted.seat(seats[number].avatar, seats[number].arm)
    _require_levels([seats[number]], levels)
    if seats[number] == table.seats[number]:
        return []
    if version is not None and table.seats.seated_at[number] > version:
        raise RefusedError("seat-taken", f"seat {number} has gone to someone else since version {quoted(version)}")
    _require_a_person(seats)
    return [Seated(seats={number: seats[number]})]


def leave(table: Table, key: str | None, seat: int) -> list[Entry]:
    require_own_seat(table, device_with_seat(table, key), seat)
    return [Left(seat=seat)]


def rename(table: Table, key: str | None, seat: int, name: str, profile: Profile | None = None) -> list[Entry]:
    """`profile` is given if the name shows that another of the device's players sits there."""
    require_own_seat(table, device_with_seat(table, key), seat)
    before = table.seats[seat]
    renamed = before.model_copy(update={"name": tidy_text(name, "a name"), "profile": profile or before.profile})
    return [] if renamed == before else [Seated(seats={seat: renamed})]


def require_seat(table: Table, number: int) -> None:
    if not 0 <= number < len(table.seats):
        raise RefusedError("invalid", f"there is no seat {quoted(number)}; use 0 to {len(table.seats) - 1}")


def open_hands_entries(table: Table, device: int, on: bool | None) -> list[Entry]:
    return [] if on in (None, device in table.curtains.open_hands) else [OpenHandsSet(device=device, on=bool(on))]


def device_for(table: Table, key: str | None) -> int:
    """The device at the table that has this key, or else the number for a new one."""
    device = table.seats.device_of(key)
    return table.version if device is None else device


def _require_levels(seats: Sequence[Seat], levels: Collection[str]) -> None:
    for level in (seat.level for seat in seats if seat.kind == "bot"):
        if level not in levels:
            raise RefusedError("invalid", f"{quoted(level)} is not a bot here; {suggestion(level, levels)}")


def _require_a_person(seats: Sequence[Seat]) -> None:
    if all(seat.kind == "bot" for seat in seats):
        raise RefusedError("invalid", "a table needs at least one person; to watch bots play, use simulate")
