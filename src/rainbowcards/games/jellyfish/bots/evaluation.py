"""What every Jellyfish bot reads off the table."""

from typing import Annotated

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, COLOURS_OF, SHOWS, Encounter
from rainbowcards.games.jellyfish.rules.runs import open_run
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge
from rainbowcards.parts.bots.network import Inputs
from rainbowcards.parts.bots.ratings import Floats

USELESS = -1.0  # in place of a run, for a colour that the seat cannot win with


class Evaluation(Inputs):
    runs: Annotated[Floats, MAX_PLAYERS, COLOUR_COUNT]  # at the end of each row
    longest: Annotated[Floats, MAX_PLAYERS]  # of those
    supply: Annotated[Floats, COLOUR_COUNT, COLOUR_COUNT]  # the share of the unseen cards that show both colours
    encounters: Annotated[Floats, len(Encounter), COLOUR_COUNT]  # and the share with that encounter and colour
    holds: Annotated[Floats, MAX_PLAYERS]  # a card, or NO_CARD
    had: Annotated[Floats, MAX_PLAYERS]
    runs_after: Annotated[Floats, MAX_PLAYERS, COLOUR_COUNT]  # some move
    runs_before: Annotated[Floats, COLOUR_COUNT]  # the viewer's real ones, while `runs` supposes a move


@jit
def read_rows(knowledge: Knowledge, recalling: bool, evaluation: Evaluation) -> None:
    """A seat's own tip rules out colours. With `recalling`, so does a finished run that another left unrevealed."""
    for seat in range(knowledge.players):
        size, longest = knowledge.row_sizes[seat], 0.0
        for colour in range(COLOUR_COUNT):
            evaluation.runs[seat, colour] = 0.0
        if size > 0:
            for side in range(2):
                colour = COLOURS_OF[knowledge.rows[seat, size - 1], side]
                evaluation.runs[seat, colour] = open_run(knowledge, seat, colour)
        for colour in range(COLOUR_COUNT):
            if knowledge.professor and is_useless(knowledge, recalling, seat, colour):
                evaluation.runs[seat, colour] = USELESS
            longest = max(longest, evaluation.runs[seat, colour])
        evaluation.longest[seat] = longest


@jit
def is_useless(knowledge: Knowledge, recalling: bool, seat: int, colour: int) -> bool:
    if seat == knowledge.viewer:
        return not SHOWS[knowledge.tip, colour]
    return recalling and knowledge.not_on_tip[seat, colour] != 0


@jit
def runs_with(evaluation: Evaluation, seat: int, card: int) -> tuple[float, float]:
    """The runs in a card's two colours if it joined a row, the longer first."""
    one, other = evaluation.runs[seat, COLOURS_OF[card, 0]] + 1, evaluation.runs[seat, COLOURS_OF[card, 1]] + 1
    return max(one, other), min(one, other)


@jit
def wins_at_once(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> bool:
    """Whether a move places the card that finishes the viewer's run."""
    me = knowledge.viewer
    return knowledge.phase == Phase.PLACE and runs_with(evaluation, me, operand)[0] >= knowledge.goals[me]


@jit
def others_in_hand(knowledge: Knowledge, card: int) -> tuple[int, int]:
    """The hand without one copy of a card. The second is NO_CARD if only one is left."""
    first, second, third = knowledge.hand[0], knowledge.hand[1], knowledge.hand[2]
    if knowledge.hand_sizes[knowledge.viewer] < 3:
        third = NO_CARD
    return (second if card == first else first), (third if card in (first, second) else second)
