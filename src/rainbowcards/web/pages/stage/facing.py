"""Which side of a shared screen each of its players sits on, if they sit opposite each other."""

from typing import Literal

from rainbowcards.tables.screens import Screen

TOP_ARMS = (0, 1)


def side_to_face(screen: Screen, has_arms: bool) -> Literal["near", "far"] | None:
    """The side of the player whose hand or curtain is shown, or None if the screen has no reason to turn.

    Players sit by their arms of the jellyfish. Where that would leave a side empty, every second one sits far.
    """
    seats, looking = screen.my_seats, screen.seat_at_screen
    if len(seats) < 2 or looking not in seats or screen.status != "playing":
        return None
    far = [seat for seat in seats if has_arms and screen.seats[seat].arm in TOP_ARMS]
    if len(far) in (0, len(seats)):
        far = list(seats[1::2])
    return "far" if looking in far else "near"
