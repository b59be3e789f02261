"""A Jellyfish position and its moves, as the network of `expert` is shown them. Its weights depend on this order."""

from rainbowcards.bots.network import MOVE_INPUTS, put, put_one_of
from rainbowcards.bots.ratings import WIN, Floats
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.memory import unseen_copies
from rainbowcards.engine.state import NO_CARD, VERB, next_seat, previous_seat
from rainbowcards.engine.structs import Ints, Singles
from rainbowcards.games.jellyfish.bots.evaluation import (
    USELESS,
    Evaluation,
    others_in_hand,
    read_rows,
    runs_with,
    wins_at_once,
)
from rainbowcards.games.jellyfish.rules.cards import (
    COLOUR_COUNT,
    COLOURS_OF,
    ENCOUNTER_OF,
    SHOWS,
    TENTACLE_KINDS,
    Encounter,
)
from rainbowcards.games.jellyfish.rules.runs import longest_run, run_before, run_less_goal
from rainbowcards.games.jellyfish.rules.state import Phase, State
from rainbowcards.games.jellyfish.rules.visibility import Knowledge


@jit
def describe(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    read_rows(knowledge, True, evaluation)
    _describe_position(knowledge, evaluation)
    for index in range(count):
        operand = moves[index] % VERB
        evaluation.ratings[index] = WIN if wins_at_once(knowledge, evaluation, operand) else 0.0
        evaluation.moves[index][:] = 0
        _describe_move(knowledge, evaluation, operand, evaluation.moves[index])


@jit
def _describe_position(knowledge: Knowledge, evaluation: Evaluation) -> None:
    me, row = knowledge.viewer, evaluation.position
    row[:] = 0
    at = _put_unseen_cards(knowledge, evaluation, row)
    at = put(row, at, 1.0)
    at = put_one_of(row, at, knowledge.phase - Phase.PLACE.value, 5)
    at = put_one_of(row, at, knowledge.players - 3, 2)
    at = put(row, at, knowledge.professor)
    at = put(row, at, min(knowledge.deck_size / 50, 1.0))
    at = put_one_of(row, at, knowledge.deck_size // knowledge.players, 3)

    following = rival = next_seat(knowledge, me)
    ahead = -8
    for distance in range(1, knowledge.players):
        seat = (me + distance) % knowledge.players
        ahead = max(ahead, run_less_goal(knowledge, seat))
        if rival == following or _lack(knowledge, evaluation, seat) < _lack(knowledge, evaluation, rival):
            rival = seat
    at = put(row, at, min(max((run_less_goal(knowledge, me) - ahead) / 2, -1.0), 1.0))
    at = _put_seat(knowledge, evaluation, me, row, at)
    at = _put_runs(knowledge, evaluation, evaluation.runs[following], following, row, at)
    at = _put_seat(knowledge, evaluation, following, row, at)
    if rival != following:
        _put_seat(knowledge, evaluation, rival, row, at)


@jit
def _describe_move(knowledge: Knowledge, evaluation: Evaluation, operand: int, row: Singles) -> None:
    """The mover's row after it, the card that would stay, the one that would go, and the seat that it aims at."""
    me, phase, runs = knowledge.viewer, knowledge.phase, evaluation.supposed
    for colour in range(COLOUR_COUNT):
        runs[colour] = evaluation.runs[me, colour]
        if phase == Phase.PLACE and runs[colour] != USELESS:
            runs[colour] = runs[colour] + 1 if SHOWS[operand, colour] else 0.0

    kept, other = int(knowledge.hand[0]), int(knowledge.hand[1])
    if phase == Phase.PLACE:
        kept, other = others_in_hand(knowledge, operand)
    if phase in (Phase.PASS, Phase.DISCARD):
        kept, other = others_in_hand(knowledge, operand)[0], operand
    elif _fit(runs, other) > _fit(runs, kept):
        kept, other = other, kept

    at = put_one_of(row, 0, ENCOUNTER_OF[operand] - 1 if phase == Phase.PLACE else -1, 3)
    at = _put_runs(knowledge, evaluation, runs, me, row, at)
    at = _put_card(knowledge, evaluation, kept, row, at)
    at = _put_card(knowledge, evaluation, other, row, at)
    if phase in (Phase.SHARK, Phase.SCHOOL):
        at = put_one_of(row, at, (operand - me) % knowledge.players, 2)
        _put_seat(knowledge, evaluation, operand, row, at)
    _put_rivalry(knowledge, evaluation, kept, other, row, MOVE_INPUTS - 5)


@jit
def _put_rivalry(knowledge: Knowledge, evaluation: Evaluation, kept: int, other: int, row: Singles, at: int) -> None:
    """How much the neighbours want the mover's colours, as they pass on only what they do not."""
    me, runs = knowledge.viewer, evaluation.supposed
    giver, following = previous_seat(knowledge, me), next_seat(knowledge, me)
    longer, shorter = _leading_colours(runs)
    onward = COLOURS_OF[kept, int(runs[COLOURS_OF[kept, 1]] > runs[COLOURS_OF[kept, 0]])]
    at = put(row, at, _wanting(evaluation, giver, longer) * (runs[longer] > 0))
    at = put(row, at, _wanting(evaluation, giver, shorter) * (runs[shorter] > 0))
    at = put(row, at, _wanting(evaluation, giver, onward))
    at = put(row, at, _wanting(evaluation, following, longer) * (runs[longer] > 0))
    put(row, at, SHOWS[other, onward])


@jit
def _wanting(evaluation: Evaluation, seat: int, colour: int) -> float:
    return float(max(evaluation.runs[seat, colour], 0.0) / max(evaluation.longest[seat], 1.0)) ** 2


@jit
def _leading_colours(runs: Floats) -> tuple[int, int]:
    longer, shorter = 0, 1
    for colour in range(1, COLOUR_COUNT):
        if runs[colour] > runs[longer]:
            longer, shorter = colour, longer
        elif runs[colour] > runs[shorter]:
            shorter = colour
    return longer, shorter


@jit
def _put_unseen_cards(knowledge: Knowledge, evaluation: Evaluation, row: Singles) -> int:
    """The share of each encounter among them. Those of the colours go into `supply`."""
    unseen, supply = 0, evaluation.supply
    supply[:] = 0
    for card in range(TENTACLE_KINDS):
        unseen += unseen_copies(knowledge, card) if knowledge.copies[card] else 0
    for card in range(TENTACLE_KINDS):
        if knowledge.copies[card]:
            share, one, other = (
                unseen_copies(knowledge, card) / max(unseen, 1),
                COLOURS_OF[card, 0],
                COLOURS_OF[card, 1],
            )
            supply[one, one] += share
            supply[other, other] += share
            supply[one, other] += share
            supply[other, one] += share
            if ENCOUNTER_OF[card] != Encounter.NONE:
                row[ENCOUNTER_OF[card] - 1] = min(float(row[ENCOUNTER_OF[card] - 1]) + 5 * share, 1.5)
    return 3


@jit
def _put_runs(knowledge: Knowledge, evaluation: Evaluation, runs: Floats, seat: int, row: Singles, at: int) -> int:
    """What the two runs at the end of a row lack, and how likely a drawn card is to carry them on."""
    longer, shorter = _leading_colours(runs)
    at = put_one_of(row, at, _lacking(knowledge, seat, runs[longer]), 6)
    at = put_one_of(row, at, _lacking(knowledge, seat, runs[shorter]) - 1, 4)
    at = put(row, at, 3 * evaluation.supply[longer, longer] - 1.5 if runs[longer] > 0 else 0.0)
    at = put(row, at, 3 * evaluation.supply[shorter, shorter] - 1.5 if runs[shorter] > 0 else 0.0)
    return put(row, at, 3 * evaluation.supply[longer, shorter] if runs[shorter] > 0 else 0.0)


@jit
def _put_card(knowledge: Knowledge, evaluation: Evaluation, card: int, row: Singles, at: int) -> int:
    """What a card would do for the mover's `supposed` row, and for the next player's."""
    me, runs = knowledge.viewer, evaluation.supposed
    one, other = runs[COLOURS_OF[card, 0]] + 1, runs[COLOURS_OF[card, 1]] + 1
    at = put_one_of(row, at, ENCOUNTER_OF[card] - 1, 3)
    at = put_one_of(row, at, _lacking(knowledge, me, max(one, other)), 5)
    at = put(row, at, min(one, other) / knowledge.goals[me] * 2)
    following = next_seat(knowledge, me)
    longer, shorter = runs_with(evaluation, following, card)
    at = put_one_of(row, at, _lacking(knowledge, following, longer), 4)
    at = put(row, at, longer > evaluation.longest[following])
    return put(row, at, shorter / knowledge.goals[following] * 2)


@jit
def _put_seat(knowledge: Knowledge, evaluation: Evaluation, seat: int, row: Singles, at: int) -> int:
    """What its row lacks, now and after a shark; a finished run that waits for a professor; and its card, if known."""
    size, bitten, is_finished, is_safe = knowledge.row_sizes[seat], 0, False, False
    for colour in range(COLOUR_COUNT):
        if size > 0 and evaluation.runs[seat, colour] != USELESS:
            bitten = max(bitten, run_before(knowledge, seat, colour, size - 1))
            if knowledge.professor and longest_run(knowledge, seat, colour) >= knowledge.goals[seat]:
                is_finished = True
                is_safe |= evaluation.runs[seat, colour] != knowledge.goals[seat]
    at = put_one_of(row, at, _lack(knowledge, evaluation, seat), 5)
    at = put(row, at, (bitten - evaluation.longest[seat]) / 2 + 0.5)
    at = put(row, at, 1.0 if is_safe else -1.0 if is_finished else 0.0)
    known = NO_CARD
    for card in range(TENTACLE_KINDS):
        if seat != knowledge.viewer and knowledge.held[seat, card]:
            known = card
    if known != NO_CARD:
        put_one_of(row, at, runs_with(evaluation, seat, known)[0] > evaluation.longest[seat], 2)
        put(row, at + 2, ENCOUNTER_OF[known] == Encounter.SHARK)
        put(row, at + 3, ENCOUNTER_OF[known] == Encounter.RARE)
    return at + 4


@jit
def _fit(runs: Floats, card: int) -> float:
    one, other = runs[COLOURS_OF[card, 0]], runs[COLOURS_OF[card, 1]]
    return float(max(one, other) + min(one, other) / 10 + ENCOUNTER_OF[card] / 100)


@jit
def _lacking(knowledge: Knowledge, seat: int, run: float) -> int:
    return max(int(knowledge.goals[seat]) - int(run), 0)


@jit
def _lack(knowledge: Knowledge, evaluation: Evaluation, seat: int) -> int:
    return _lacking(knowledge, seat, evaluation.longest[seat])


@jit
def describe_secrets(state: State, seat: int, row: Singles) -> None:
    """For training only: the run that each other seat could make with the card that it holds, and its encounter."""
    at = 0
    for distance in range(1, state.players):
        other = (seat + distance) % state.players
        card, size, best = state.hands[other, 0], state.row_sizes[other], 0
        for side in range(2):
            colour = COLOURS_OF[card, side]
            if not state.professor or SHOWS[state.tips[other], colour]:
                best = max(best, run_before(state, other, colour, size) + 1)
        at = put_one_of(row, at, max(state.goals[other] - best, 0), 4)
        at = put_one_of(row, at, ENCOUNTER_OF[card] - 1, 3)
