"""The position after a Jellyfish move, as the network of `expert` is shown it. Its weights depend on this order."""

from enum import IntEnum, auto

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.memory import unseen_copies
from rainbowcards.engine.state import NO_CARD, VERB, previous_seat
from rainbowcards.engine.structs import Ints, Singles
from rainbowcards.games.jellyfish.bots.evaluation import USELESS, Evaluation, others_in_hand, read_rows, wins_at_once
from rainbowcards.games.jellyfish.rules.cards import (
    COLOUR_COUNT,
    COLOURS_OF,
    ENCOUNTER_OF,
    SHOWS,
    TENTACLE_KINDS,
    Encounter,
)
from rainbowcards.games.jellyfish.rules.runs import longest_run, run_before
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge
from rainbowcards.parts.bots.network import UNRATED, put, put_one_of, side_of_table
from rainbowcards.parts.bots.ratings import WIN, Floats

SEAT_INPUTS = 57


class Next(IntEnum):
    """What follows a move."""

    NEXT_TURN = 0
    PASS = auto()  # this and the next three are in the order of `Encounter`
    SHARK = auto()
    SCHOOL = auto()
    RARE = auto()
    DISCARD = auto()  # these are the two steps of a school sent to oneself
    REPLACE = auto()


NEXT_COUNT = len(Next)


@jit
def describe(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    read_rows(knowledge, True, evaluation)
    _count_unseen_cards(knowledge, evaluation)
    _recall_hands(knowledge, evaluation)
    for index in range(count):
        operand = moves[index] % VERB
        evaluation.ratings[index] = WIN if wins_at_once(knowledge, evaluation, operand) else UNRATED
        _describe_move(knowledge, evaluation, operand, evaluation.inputs[index])


@jit
def _count_unseen_cards(knowledge: Knowledge, evaluation: Evaluation) -> None:
    supply, encounters, total = evaluation.supply, evaluation.encounters, 0
    supply[:], encounters[:] = 0, 0
    for card in range(TENTACLE_KINDS):
        total += unseen_copies(knowledge, card) if knowledge.copies[card] else 0
    for card in range(TENTACLE_KINDS):
        if knowledge.copies[card]:
            share = unseen_copies(knowledge, card) / max(total, 1)
            for side in range(2):
                colour = COLOURS_OF[card, side]
                supply[colour, colour] += share
                supply[colour, COLOURS_OF[card, 1 - side]] += share
                encounters[ENCOUNTER_OF[card], colour] += share


@jit
def _recall_hands(knowledge: Knowledge, evaluation: Evaluation) -> None:
    """Each other seat's one card, if it is known; and a card that it had, and has either kept or passed on."""
    for seat in range(knowledge.players):
        evaluation.holds[seat] = evaluation.had[seat] = NO_CARD
    for card in range(TENTACLE_KINDS):
        if knowledge.copies[card]:
            for seat in range(knowledge.players):
                if knowledge.held[seat, card]:
                    evaluation.holds[seat] = card
            if knowledge.in_some_hand[card] and knowledge.last_holder[card]:
                evaluation.had[knowledge.last_holder[card] - 1] = card
    evaluation.had[previous_seat(knowledge, knowledge.viewer)] = knowledge.received - 1


@jit
def _describe_move(knowledge: Knowledge, evaluation: Evaluation, operand: int, row: Singles) -> None:
    """The table, the card that would stay and the one that would go, and each seat's row as it would be."""
    me, phase = knowledge.viewer, knowledge.phase
    _suppose(knowledge, evaluation, operand)
    following, kept, other = _what_follows(knowledge, evaluation, operand)
    onward, aside = _colours_by_run(evaluation.runs_after[me], kept)
    row[:] = 0
    at = put(row, 0, 1.0)
    at = put_one_of(row, at, following, NEXT_COUNT)
    at = put_one_of(row, at, knowledge.players - 3, 2)
    at = put(row, at, knowledge.professor)
    at = put(row, at, min(knowledge.deck_size / 50, 1.0))
    at = put_one_of(row, at, knowledge.deck_size // knowledge.players, 3)
    for encounter in range(1, 4):
        at = put(row, at, min(5 * evaluation.encounters[encounter].sum() - 1, 2.0))
    at = put_one_of(row, at, ENCOUNTER_OF[kept] - 1, 3)
    at = put_one_of(row, at, ENCOUNTER_OF[other] - 1, 3)
    at = put(row, at, SHOWS[other, onward])
    at = put(row, at, _plenty(evaluation, onward))
    at = put(row, at, _plenty(evaluation, aside))
    for distance in range(knowledge.players):
        seat = (me + distance) % knowledge.players
        start = at + SEAT_INPUTS * side_of_table(knowledge, distance) if distance else at + 3 * SEAT_INPUTS
        size = knowledge.row_sizes[seat] + (phase == Phase.PLACE and seat == me)
        start = _put_row(knowledge, evaluation, seat, size - (phase == Phase.SHARK and seat == operand), row, start)
        start = _put_card(knowledge, evaluation, seat, kept, row, start)
        start = _put_card(knowledge, evaluation, seat, other, row, start)
        if seat != me:
            _put_rival(
                knowledge, evaluation, seat, onward, aside, phase == Phase.SCHOOL and seat == operand, row, start
            )


@jit
def _suppose(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> None:
    """The runs at the end of each row, as they would be after a move."""
    for seat in range(knowledge.players):
        for colour in range(COLOUR_COUNT):
            run = evaluation.runs[seat, colour]
            if run != USELESS and knowledge.phase == Phase.PLACE and seat == knowledge.viewer:
                run = run + 1 if SHOWS[operand, colour] else 0.0
            elif run != USELESS and knowledge.phase == Phase.SHARK and seat == operand:
                run = run_before(knowledge, seat, colour, knowledge.row_sizes[seat] - 1)
            evaluation.runs_after[seat, colour] = run


@jit
def _what_follows(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> tuple[int, int, int]:
    """What follows a move, the card that the mover keeps or else likes better, and the other one."""
    phase, runs = knowledge.phase, evaluation.runs_after[knowledge.viewer]
    if phase in (Phase.PASS, Phase.DISCARD):
        following = Next.NEXT_TURN.value if phase == Phase.PASS else Next.REPLACE.value
        return following, others_in_hand(knowledge, operand)[0], operand
    following, kept, other = Next.PASS.value, int(knowledge.hand[0]), int(knowledge.hand[1])
    if phase == Phase.PLACE:
        following += ENCOUNTER_OF[operand]
        kept, other = others_in_hand(knowledge, operand)
    elif phase == Phase.SCHOOL and operand == knowledge.viewer:
        following = Next.DISCARD.value
    return (following, other, kept) if _fit(runs, other) > _fit(runs, kept) else (following, kept, other)


@jit
def _put_row(knowledge: Knowledge, evaluation: Evaluation, seat: int, size: int, row: Singles, at: int) -> int:
    """What the two runs at its end lack, what a shark would leave, and how likely a drawn card is to carry them on."""
    runs, goal = evaluation.runs_after[seat], knowledge.goals[seat]
    longer, shorter = _leading_colours(runs)
    bitten = finished = record = 0
    is_near_the_end = knowledge.deck_size < 3 * knowledge.players
    for colour in range(COLOUR_COUNT):
        if size > 0 and runs[colour] != USELESS:
            bitten = max(bitten, run_before(knowledge, seat, colour, size - 1))
        if knowledge.professor or is_near_the_end:
            longest = longest_run(knowledge, seat, colour)
            longest -= size < knowledge.row_sizes[seat] and longest == evaluation.runs[seat, colour]  # by the shark
            longest = max(longest, int(runs[colour]))
            record = max(record, longest)
            if knowledge.professor and runs[colour] != USELESS and longest >= goal:
                finished = max(finished, 1 if runs[colour] == goal else 2)  # 2 if no shark can undo it
    at = put_one_of(row, at, _lacking(knowledge, seat, runs[longer]) - 1, 6)
    at = put_one_of(row, at, _lacking(knowledge, seat, runs[shorter]) - 1, 5)
    at = put_one_of(row, at, _lacking(knowledge, seat, bitten) - 1, 4)
    at = put_one_of(row, at, finished - 1, 2)
    at = put(row, at, max(record - goal + 4, 0) / 2 if is_near_the_end else 0.0)
    if runs[longer] > 0:
        put(row, at, _plenty(evaluation, longer))
        put(row, at + 1, min(15 * evaluation.encounters[Encounter.RARE.value, longer] - 0.75, 2.0))
        put(row, at + 2, min(15 * evaluation.encounters[Encounter.SHARK.value, longer] - 0.75, 2.0))
    if runs[shorter] > 0:
        put(row, at + 3, _plenty(evaluation, shorter))
        put(row, at + 4, min(6 * evaluation.supply[longer, shorter] - 1, 2.0))
    return at + 5


@jit
def _put_card(knowledge: Knowledge, evaluation: Evaluation, seat: int, card: int, row: Singles, at: int) -> int:
    """What a card would do for a seat's row."""
    runs = evaluation.runs_after[seat]
    longer, shorter = _colours_by_run(runs, card)
    at = put_one_of(row, at, _lacking(knowledge, seat, runs[longer] + 1), 4)
    at = put_one_of(row, at, _suits(runs, card), 2)
    at = put(row, at, runs[shorter] > 0)
    return put(row, at, runs[longer] == USELESS)


@jit
def _put_rival(
    knowledge: Knowledge,
    evaluation: Evaluation,
    seat: int,
    onward: int,
    aside: int,
    is_schooled: bool,
    row: Singles,
    at: int,
) -> None:
    """How much a seat wants the mover's colours, as it passes on only what it does not; and what it may hold."""
    runs, own = evaluation.runs_after[seat], evaluation.runs_after[knowledge.viewer]
    longer, shorter = _leading_colours(own)
    at = put(row, at, _wanting(runs, longer) * (own[longer] > 0))
    at = put(row, at, _wanting(runs, shorter) * (own[shorter] > 0))
    at = put(row, at, _wanting(runs, onward))
    at = put(row, at, _wanting(runs, aside))
    at = put(row, at, is_schooled)
    holds, had = int(evaluation.holds[seat]), int(evaluation.had[seat])
    if holds != NO_CARD and not is_schooled:
        put_one_of(row, at, _suits(runs, holds), 3)
        put_one_of(row, at + 3, ENCOUNTER_OF[holds] - 1, 3)
        put(row, at + 6, SHOWS[holds, onward])
    if had != NO_CARD and not is_schooled:
        put_one_of(row, at + 7, _suits(runs, had), 3)
        put(row, at + 10, SHOWS[had, longer])
        put(row, at + 11, ENCOUNTER_OF[had] == Encounter.SHARK)
        put(row, at + 12, ENCOUNTER_OF[had] == Encounter.RARE)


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
def _colours_by_run(runs: Floats, card: int) -> tuple[int, int]:
    one, other = int(COLOURS_OF[card, 0]), int(COLOURS_OF[card, 1])
    return (other, one) if runs[other] > runs[one] else (one, other)


@jit
def _suits(runs: Floats, card: int) -> int:
    """0 if a card carries on the longer run, 1 if only the shorter, and otherwise 2."""
    run = runs[_colours_by_run(runs, card)[0]]
    return 2 if run <= 0 else int(run < runs[_leading_colours(runs)[0]])


@jit
def _wanting(runs: Floats, colour: int) -> float:
    return float(max(runs[colour], 0.0) / max(runs[_leading_colours(runs)[0]], 1.0)) ** 2


@jit
def _plenty(evaluation: Evaluation, colour: int) -> float:
    """Above 0 if over half of the unseen cards show a colour."""
    return float(min(max(6 * evaluation.supply[colour, colour] - 3, -2.0), 2.0))


@jit
def _fit(runs: Floats, card: int) -> float:
    longer, shorter = _colours_by_run(runs, card)
    return float(runs[longer] + runs[shorter] / 10 + ENCOUNTER_OF[card] / 100)


@jit
def _lacking(knowledge: Knowledge, seat: int, run: float) -> int:
    return max(int(knowledge.goals[seat]) - int(run), 0)
