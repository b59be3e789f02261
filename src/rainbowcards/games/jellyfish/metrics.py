"""What the lab asks of Jellyfish: who is ahead, how a game ended, and which cards are worth a closer look."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, ENCOUNTER_OF, NAMES, TENTACLES, Encounter
from rainbowcards.games.jellyfish.rules.runs import open_run
from rainbowcards.games.jellyfish.rules.state import State
from rainbowcards.parts.metrics import Metrics, head_start

EARLY_ROUNDS = 2
LEAD = "the longest run at the end of their row"

ENDINGS = ("A run is finished", "The deck runs out, with one winner", "The deck runs out, and the win is shared")
FINISHED_RUN, LONGEST_RUN, SHARED_WIN = range(len(ENDINGS))


def _made_plain(encounter: Encounter) -> dict[str, str]:
    return {NAMES[card]: NAMES[card].partition("+")[0] for card in TENTACLES if ENCOUNTER_OF[card] == encounter}


GROUPS = {kind.name.lower(): _made_plain(kind) for kind in (Encounter.SHARK, Encounter.SCHOOL, Encounter.RARE)}

# For each experiment, what becomes of a card: another card, or None to take it out.
CARD_EXPERIMENTS = {
    "Sharks made plain": GROUPS["shark"],
    "Schools of fish made plain": GROUPS["school"],
    "Rare specimens made plain": GROUPS["rare"],
}


@jit
def progress(state: State, seat: int) -> int:
    longest = 0
    for colour in range(COLOUR_COUNT):
        longest = max(longest, open_run(state, seat, colour))
    return longest + head_start(state, seat)


@jit
def ending(state: State, opener: int, opening: int) -> int:
    """One of the `ENDINGS`. The last turn began with the move `opening` by the seat `opener`."""
    if state.finishing_tip != NO_CARD:
        return FINISHED_RUN
    winners = 0
    for seat in range(state.players):
        winners += state.winners[seat]
    return LONGEST_RUN if winners == 1 else SHARED_WIN


METRICS = Metrics(EARLY_ROUNDS, LEAD, ENDINGS, CARD_EXPERIMENTS, progress, ending, GROUPS)
