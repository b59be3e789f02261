"""What the lab asks of Rainbow: who is ahead, how a game ended, and which cards are worth a closer look."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.state import NO_CARD, NOBODY, VERB
from rainbowcards.games.rainbow.rules.cards import is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.state import State, Verb
from rainbowcards.parts.metrics import Metrics, head_start

EARLY_ROUNDS = 5
LEAD = "the most different cards of one shape"

ENDINGS = (
    "The last card is drawn",
    "The last card is taken from the discards",
    "The last card is stolen",
    "The last card comes in the winner's rain",
    "The last card comes in another player's turn",
    "A whole rainbow is dealt",
    "The sun sets, and the nearest rainbow wins",
)
DRAWN, TAKEN, STOLEN, RAINED, HANDED, DEALT, SUNSET = range(len(ENDINGS))

# For each experiment, what becomes of a card: another card, or None to take it out.
CARD_EXPERIMENTS: dict[str, dict[str, str | None]] = {"Suns taken out": {"sun": None}, "Rain taken out": {"rain": None}}


def possible_endings(options: Options) -> range:
    return range(len(ENDINGS) if "sunset" in options else SUNSET)


@jit
def progress(state: State, seat: int) -> int:
    """Hands are sorted, so the cards of a shape lie together."""
    most, count, previous = 0, 0, NO_CARD
    for index in range(state.hand_sizes[seat]):
        card = state.hands[seat, index]
        if is_colour_card(card) and card != previous:
            count = count + 1 if shape_of(card) == shape_of(previous) else 1
            most, previous = max(most, count), card
    return most + head_start(state, seat)


@jit
def ending(state: State, opener: int, opening: int) -> int:
    """One of the `ENDINGS`. The last turn began with the move `opening` by the seat `opener`."""
    verb = opening // VERB
    if state.has_sun_set:
        return SUNSET
    if opener == NOBODY:
        return DEALT
    if not state.winners[opener]:
        return HANDED
    if verb == Verb.DRAW:
        return DRAWN
    if verb == Verb.TAKE:
        return TAKEN
    return STOLEN if verb == Verb.STEAL else RAINED


METRICS = Metrics(EARLY_ROUNDS, LEAD, ENDINGS, CARD_EXPERIMENTS, progress, ending, possible_endings=possible_endings)
