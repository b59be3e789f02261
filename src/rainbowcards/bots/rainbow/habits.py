"""Rules of thumb for Rainbow."""

from typing import Annotated

from rainbowcards.bots.levels import Level
from rainbowcards.bots.search import Ratings
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.cards import COLOUR_KINDS, PLACES, SHAPE_COUNT
from rainbowcards.games.rainbow.sight import Knowledge
from rainbowcards.games.rainbow.state import Verb


class Thoughts(Ratings):
    have: Annotated[Ints, SHAPE_COUNT + 1]


@jit
def rate(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, thoughts: Thoughts) -> None:
    for shape in range(SHAPE_COUNT + 1):
        thoughts.have[shape] = 0
    top, previous, twice, best = knowledge.discards[max(knowledge.discard_size - 1, 0)], -1, -1, 0
    new = top < COLOUR_KINDS
    for place in range(knowledge.hand_sizes[knowledge.viewer]):
        card = knowledge.hand[place]
        new = new and card != top
        if card == previous:
            twice = card
        elif card < COLOUR_KINDS:
            thoughts.have[card // PLACES] += 1
            if thoughts.have[card // PLACES] > thoughts.have[best]:
                best = card // PLACES
        previous = card
    for index in range(count):
        verb, card, rating = moves[index] // VERB, moves[index] % VERB, 0
        if verb in (Verb.GIVE, Verb.DISCARD):
            rating = 0 if card == twice else -10 * thoughts.have[card // PLACES] - 100 * (card // PLACES == best)
        elif verb == Verb.TAKE:
            wanted = new and thoughts.have[top // PLACES] == thoughts.have[best]
            rating = 100 if wanted and (level != Level.EASY or thoughts.have[best] == 6 or below(generator, 2)) else -99
        elif verb == Verb.STEAL:
            rating = 5 if below(generator, 6 * knowledge.players) == 0 else -50
        elif verb == Verb.SHIELD:
            rating = 1
        thoughts.ratings[index] = rating
