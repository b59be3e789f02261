"""What the lab asks of Jellyfish: who is ahead, how a game ended, and which cards are worth a closer look."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, ENCOUNTER_OF, NAMES, TENTACLES, Encounter
from rainbowcards.games.jellyfish.rules.runs import open_run
from rainbowcards.games.jellyfish.rules.state import State
from rainbowcards.parts.metrics import Metrics, head_start

EARLY_ROUNDS = 2
LEAD = "the longest run at the end of their row"

ENDINGS = (
    "A run is finished",
    "The deck runs out, with one winner",
    "The deck runs out, and the win is shared",
    "The team finishes four tentacles",
    "The air runs out",
    "The deck runs out before the air",
)
FINISHED_RUN, LONGEST_RUN, SHARED_WIN, TEAM_WIN, NO_AIR, NO_CARDS = range(len(ENDINGS))


def possible_endings(options: Options) -> range:
    return range(TEAM_WIN, len(ENDINGS)) if options["variant"] == "together" else range(TEAM_WIN)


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
    if state.together:
        return TEAM_WIN if state.winners[0] else NO_AIR if state.turns == state.air else NO_CARDS
    if state.finishing_tip != NO_CARD:
        return FINISHED_RUN
    winners = 0
    for seat in range(state.players):
        winners += state.winners[seat]
    return LONGEST_RUN if winners == 1 else SHARED_WIN


METRICS = Metrics(EARLY_ROUNDS, LEAD, ENDINGS, CARD_EXPERIMENTS, progress, ending, GROUPS, possible_endings)
