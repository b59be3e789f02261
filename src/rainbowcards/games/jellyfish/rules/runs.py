"""Runs: consecutive cards in one row that all show one colour."""

from rainbowcards.engine.compiling import jit
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, COLOURS_OF, SHOWS
from rainbowcards.games.jellyfish.rules.state import PublicState


@jit
def run_before(public: PublicState, seat: int, colour: int, end: int) -> int:
    """The length of the run that ends with the row's first `end` cards."""
    length = 0
    while length < end and SHOWS[public.rows[seat, end - 1 - length], colour]:
        length += 1
    return length


@jit
def open_run(public: PublicState, seat: int, colour: int) -> int:
    """The length of the run at the end of a row, which the next card can extend."""
    return run_before(public, seat, colour, public.row_sizes[seat])


@jit
def longest_run(public: PublicState, seat: int, colour: int) -> int:
    """The length of the longest run of a colour anywhere in a row."""
    longest = length = 0
    for index in range(public.row_sizes[seat]):
        length = (length + 1) * SHOWS[public.rows[seat, index], colour]
        longest = max(longest, length)
    return longest


@jit
def longest_run_of_any_colour(public: PublicState, seat: int) -> int:
    longest = 0
    for colour in range(COLOUR_COUNT):
        longest = max(longest, longest_run(public, seat, colour))
    return longest


@jit
def completes_run(public: PublicState, seat: int, card: int) -> bool:
    """Whether the card at the end of a row has brought a run to the goal. Stopping early would be slower."""
    size, goal = public.row_sizes[seat], public.goals[seat]
    in_one_colour = in_the_other = size >= goal
    for back in range(2, goal + 1):
        earlier = public.rows[seat, max(size - back, 0)]
        in_one_colour &= SHOWS[earlier, COLOURS_OF[card, 0]]
        in_the_other &= SHOWS[earlier, COLOURS_OF[card, 1]]
    return bool(in_one_colour or in_the_other)


@jit
def has_run_for_tip(public: PublicState, seat: int, tip: int) -> bool:
    """Whether a row has a finished run, anywhere, in one of a tip's colours."""
    longest = max(longest_run(public, seat, COLOURS_OF[tip, 0]), longest_run(public, seat, COLOURS_OF[tip, 1]))
    return bool(longest >= public.goals[seat])


@jit
def run_less_goal(public: PublicState, seat: int) -> int:
    """What decides a game in which the deck runs out. With equal goals, the longest run is the greatest."""
    return longest_run_of_any_colour(public, seat) - int(public.goals[seat])
