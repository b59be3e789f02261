"""Rules of thumb for Jellyfish."""

from rainbowcards.bots.levels import Level
from rainbowcards.bots.search import Ratings
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import NO_CARD, VERB, next_seat
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.cards import COLOURS_OF, SHOWS
from rainbowcards.games.jellyfish.runs import open_run
from rainbowcards.games.jellyfish.sight import Knowledge
from rainbowcards.games.jellyfish.state import Phase


class Thoughts(Ratings):
    pass


@jit
def run_with(knowledge: Knowledge, seat: int, card: int, extra: int) -> int:
    best = 0
    for side in range(2):
        colour = COLOURS_OF[card, side]
        if seat != knowledge.viewer or knowledge.tip == NO_CARD or SHOWS[knowledge.tip, colour]:
            best = max(best, open_run(knowledge, seat, colour) + extra)
    return best


@jit
def rate(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, thoughts: Thoughts) -> None:
    me, phase = knowledge.viewer, knowledge.phase
    careless = level in (Level.EASY.value, Level.BEGINNER.value) and below(generator, 3) < 1 + (level == Level.EASY)
    for index in range(count):
        operand, rating = moves[index] % VERB, 0
        if phase in (Phase.SHARK, Phase.SCHOOL):
            size = knowledge.row_sizes[operand]
            if operand != me and size > 0:
                rating = run_with(knowledge, operand, knowledge.rows[operand, size - 1], 0)
        elif phase != Phase.FINISH:
            rating = 10 * run_with(knowledge, me, operand, 1) * (1 if phase == Phase.PLACE else -1)
            if phase == Phase.PASS:
                rating -= run_with(knowledge, next_seat(knowledge, me), operand, 1)
        thoughts.ratings[index] = 1000 if rating >= 10 * knowledge.goal else 0 if careless else rating
