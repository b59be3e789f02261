"""From what a seat remembers to where the cards probably are, and what the others collect."""

from math import exp

from rainbowcards.bots.rainbow import weights
from rainbowcards.bots.rainbow.thoughts import Thoughts, top_discard
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.memory import unplaced
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.rainbow.cards import PLACES, SHAPE_COUNT
from rainbowcards.games.rainbow.sight import Knowledge
from rainbowcards.games.rainbow.state import Phase

TINY = 1e-200  # so that nothing is divided by 0


@jit
def whereabouts(knowledge: Knowledge, seat: int, card: int) -> float:
    """The chance that another seat holds a card, going only by where it has been seen."""
    if knowledge.held[seat, card]:
        return 1.0
    if not knowledge.astray[card]:
        return 0.0
    others, last = knowledge.players - 1, knowledge.last_holder[card] - 1
    if others == 1 or last < 0 or last == knowledge.viewer:
        return 1 / others
    return weights.STAYS_PUT if seat == last else (1 - weights.STAYS_PUT) / (others - 1)


@jit
def locate_cards(knowledge: Knowledge, thoughts: Thoughts) -> None:
    within_reach = top_discard(knowledge) if knowledge.open_discard and knowledge.phase == Phase.CHOOSE else NO_CARD
    for shape in range(SHAPE_COUNT):
        thoughts.unseen[shape] = thoughts.buried[shape] = 0.0
        for seat in range(knowledge.players):
            thoughts.known[seat, shape] = 0.0
        if not thoughts.possible[shape]:
            continue
        for card in range(shape * PLACES, (shape + 1) * PLACES):
            if knowledge.held[knowledge.viewer, card]:
                continue
            if unplaced(knowledge, card) > 0:
                thoughts.unseen[shape] += 1
            elif knowledge.gone[card] > 0:
                thoughts.buried[shape] += card != within_reach
            else:
                for seat in range(knowledge.players):
                    if seat != knowledge.viewer:
                        thoughts.known[seat, shape] += whereabouts(knowledge, seat, card)


@jit
def read_others(knowledge: Knowledge, thoughts: Thoughts) -> None:
    """A seat keeps the cards of its shape, so the more it has drawn, the more of the unseen ones it holds."""
    for seat in range(knowledge.players):
        if seat == knowledge.viewer:
            continue
        odds, room = TINY, float(knowledge.hand_sizes[seat])
        for shape in range(SHAPE_COUNT):
            signs = weights.SIGN_LIKING * knowledge.liking[seat, shape]
            signs += weights.SIGN_KNOWN * thoughts.known[seat, shape] + weights.SIGN_UNSEEN * thoughts.unseen[shape]
            thoughts.collects[seat, shape] = exp(signs) * thoughts.possible[shape]
            odds += thoughts.collects[seat, shape]
            room -= thoughts.known[seat, shape]
        drawn = knowledge.drawn[seat]
        elsewhere = knowledge.deck_size + min(drawn, PLACES - 2) * (knowledge.players - 2)
        by_luck = min(max(room, 0.0), drawn) / (knowledge.deck_size + PLACES * (knowledge.players - 1))
        thoughts.reach[seat] = drawn / (drawn + elsewhere + TINY)
        for shape in range(SHAPE_COUNT):
            collects, known = thoughts.collects[seat, shape] / odds, thoughts.known[seat, shape]
            progress = min(known + thoughts.reach[seat] * thoughts.unseen[shape], PLACES - 1)
            thoughts.collects[seat, shape] = collects
            thoughts.expected[seat, shape] = collects * progress + (1 - collects) * (
                known + by_luck * thoughts.unseen[shape]
            )
            thoughts.threat[seat, shape] = collects * exp(weights.BLOCK_GROWTH * (progress - PLACES + 1))


@jit
def weigh_shapes(knowledge: Knowledge, thoughts: Thoughts) -> None:
    """Hope goes to shapes that are far along, and whose other cards can be had."""
    total, wait = TINY, min(knowledge.deck_size / weights.LONG_WAIT, 1.0)
    for shape in range(SHAPE_COUNT):
        buried = thoughts.buried[shape]
        prospects = thoughts.have[shape] - weights.BURIED * buried - weights.WAITING * wait * min(buried, 1.0)
        for seat in range(knowledge.players):
            if seat != knowledge.viewer:
                stubbornness = weights.WITHHELD + weights.RIVAL * thoughts.collects[seat, shape]
                prospects -= stubbornness * thoughts.expected[seat, shape]
        thoughts.hope[shape] = exp(weights.FOCUS * prospects) * thoughts.possible[shape]
        total += thoughts.hope[shape]
    for shape in range(SHAPE_COUNT):
        thoughts.hope[shape] /= total
