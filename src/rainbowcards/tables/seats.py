"""Who sits at a table, on which device, and the links by which seats can move to another device."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from rainbowcards.tables.log import Address, Admitted, Link, Seat
from rainbowcards.tables.notices import Notices, SeatLoss

MAX_LINKS = 16  # of those that work once, and apart from them, of those in messages
MAX_PLAYED_ON = 4  # devices for one seat in one game, each of which gets a picture


class Seats:
    """A table's seats, by number. `version` is always that of the entry which is being applied."""

    def __init__(self, seats: Sequence[Seat], notices: Notices) -> None:
        self._seats, self._notices = list(seats), notices
        self.players = list(seats)
        """Like the seats, but an open seat has whoever sat there last."""
        self.seated_at = [0] * len(seats)
        """For each seat, the version at which it last went to someone else, or to nobody."""
        self.moved_at = [0] * len(seats)
        """For each seat, the version of its person's last move, or of their sitting down."""

        self.host: int | None = None
        self.devices: dict[str, int] = {}
        """By key, also those that hold nothing any more."""
        self.browsers: dict[int | None, str] = {}
        """For each device, the key of the browser that was admitted to it last."""
        self._played_on: list[list[int | None]] = [[] for _ in seats]
        self.languages: dict[int | None, str] = {}
        self.addresses: dict[int | None, Address] = {}
        self.losses: dict[int, SeatLoss] = {}
        self._group_by_device()

        self.links: dict[str, Link] = {}
        """By key. A link loses a seat whose person leaves or is replaced."""
        self._invited_at: dict[int, int] = {}  # for each seat, the version at which another's link to it was last used

    def __getitem__(self, number: int) -> Seat:
        return self._seats[number]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def __len__(self) -> int:
        return len(self._seats)

    def of(self, device: int | None) -> tuple[int, ...]:
        return self._by_device.get(device, ())

    def device_of(self, key: str | None) -> int | None:
        """The device with that key. One that is left with neither a seat nor the host's role is nobody, for good."""
        device = self.devices.get(key or "")
        return device if device is not None and (device == self.host or self.of(device)) else None

    def begin_game(self) -> None:
        self._played_on = [[] for _ in self._seats]

    def note_move(self, number: int, version: int) -> None:
        self.moved_at[number] = version
        if (device := self._seats[number].device) not in self._played_on[number]:
            self._played_on[number] = [*self._played_on[number], device][-MAX_PLAYED_ON:]

    def played_by(self) -> dict[str, set[int]]:
        """By browser, the seats that it has now, or for which their present player made a move on it in this game."""
        seats: dict[str, set[int]] = {}
        for number, player in enumerate(self.players):
            for device in {player.device, *self._played_on[number]} & self.browsers.keys():
                seats.setdefault(self.browsers[device], set()).add(number)
        return seats

    def has_link(self, number: int) -> bool:
        return any(link.until is None and number in link.seats for link in self.links.values())

    def add_link(self, link: Link) -> None:
        if link.replaces:
            self._unlink(link.seats)
        self.links[link.key] = link
        kind = link.until is None, link.replaces
        for key in [key for key, each in self.links.items() if (each.until is None, each.replaces) == kind][
            :-MAX_LINKS
        ]:
            del self.links[key]

    def _unlink(self, numbers: Sequence[int]) -> None:
        """Take seats out of the lasting links. One that works once is checked when it is used."""
        for key, link in list(self.links.items()):
            if link.until is None:
                if kept := tuple(number for number in link.seats if number not in numbers):
                    self.links[key] = link.model_copy(update={"seats": kept})
                else:
                    del self.links[key]

    def admit(self, entry: Admitted, version: int) -> None:
        self.devices[entry.token] = self.devices[entry.browser] = entry.device
        self.browsers[entry.device] = entry.browser
        if link := self.links.get(entry.offer or ""):
            if link.until is not None:
                del self.links[link.key]
            if link.is_told:
                self._invited_at |= dict.fromkeys(link.seats, version)
        if entry.address:
            self.addresses[entry.device] = entry.address
        if entry.language:
            self.languages[entry.device] = entry.language
        if entry.as_host:
            self.host = entry.device

    def change(self, changed: Mapping[int, Seat], version: int, loss: Literal["left", "replaced"]) -> None:
        """`loss` is what a person is told who had one of these seats, and has it no more."""
        for number, seat in changed.items():
            before, self._seats[number] = self._seats[number], seat
            if seat.kind != "open":
                self.players[number] = seat
            if (before.kind, before.level) != (seat.kind, seat.level):
                self.seated_at[number] = self.moved_at[number] = version
                self._unlink([number])
                if seat.kind != "open":
                    self._played_on[number] = []
                if before.kind == "person":
                    self._notices.add(loss, version, number, before)
                elif seat.kind == "person":
                    self._notices.add("joined", version, number, seat)
            elif before.device != seat.device and self._was_invited(number, version):
                self._notices.add("invited", version, number, seat)
            if before.device is not None and before.device != seat.device:
                self.losses[before.device] = "carried" if seat.kind == "person" else loss
        self._group_by_device()

    def _group_by_device(self) -> None:
        """Kept ready, as each move asks a dozen times which seats a device has."""
        devices = [seat.device for seat in self._seats]
        self._by_device = {
            device: tuple(number for number, holder in enumerate(devices) if holder == device)
            for device in {*devices} - {None}
        }

    def _was_invited(self, number: int, version: int) -> bool:
        """Once the host has invited someone to a seat, everyone is told whenever it moves to another device.

        Otherwise a host could take the seat, look at its hand, and pass it on in silence.
        """
        invited_at = self._invited_at.get(number, 0)
        is_still_told = invited_at > self.seated_at[number] and self._notices.has("invited", number)
        return invited_at == version - 1 or is_still_told
