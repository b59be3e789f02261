"""Which side of a shared screen each of its players sits on, if they sit opposite each other."""

from typing import Literal

from rainbowcards.tables.screens import Screen

TOP_ARMS = (0, 1)


def side_of(screen: Screen, looking: int | None, has_arms: bool) -> Literal["near", "far"] | None:
    """The side that a seat's player sits on, or None if the screen has no reason to turn to them.

    Players sit by their arms of the jellyfish. Where that would leave a side empty, every second one sits far.
    """
    seats = screen.my_seats
    if len(seats) < 2 or looking not in seats:
        return None
    far = [seat for seat in seats if has_arms and screen.seats[seat].arm in TOP_ARMS]
    if len(far) in (0, len(seats)):
        far = list(seats[1::2])
    return "far" if looking in far else "near"
