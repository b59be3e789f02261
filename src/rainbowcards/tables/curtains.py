"""The curtains that hide the hands on devices which several seats share."""

from collections.abc import Callable, Mapping

from rainbowcards.tables.log import CurtainSet, OpenHandsSet, Seat
from rainbowcards.tables.seats import Seats


class Curtains:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self.open_hands: set[int] = set()
        """The devices whose players chose to do without a curtain."""
        self.lifted: dict[int, int] = {}
        """For each device whose curtain is lifted, the seat that is looking."""
        self._once_shared: set[int] = set()  # devices that keep the curtain until it is lifted, even with one seat

    def is_on(self, device: int | None) -> bool:
        """Whether the device has a curtain, lifted or not."""
        seats = len(self._seats.of(device))
        return device not in self.open_hands and (seats > 1 or (seats == 1 and device in self._once_shared))

    def lift_or_drop(self, entry: CurtainSet) -> None:
        self.lifted.pop(entry.device, None)
        if entry.lifted is not None:
            self.lifted[entry.device] = entry.lifted
            self._once_shared.discard(entry.device)

    def set_open_hands(self, entry: OpenHandsSet) -> None:
        (self.open_hands.add if entry.on else self.open_hands.discard)(entry.device)

    def drop_unless(self, may_keep_looking: Callable[[int, int], bool]) -> None:
        """`may_keep_looking` is given each device whose curtain is lifted, and the seat that is looking."""
        self.lifted = {device: seat for device, seat in self.lifted.items() if may_keep_looking(device, seat)}

    def before_seats_change(self, changed: Mapping[int, Seat]) -> None:
        """Drop the curtain of each device that gains or loses a seat: the wrong player may be holding it.

        So a seat that was behind a curtain arrives behind one, even if it arrives alone.
        """
        for number, seat in changed.items():
            old, new = self._seats[number].device, seat.device
            if old != new:
                self.lifted = {device: looking for device, looking in self.lifted.items() if device not in (old, new)}
                if new is not None and self.is_on(old):
                    self._once_shared.add(new)
                if old is not None and len(self._seats.of(old)) > 1:
                    self._once_shared.add(old)
