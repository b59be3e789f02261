"""What people call the cards of Rainbow."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from rainbowcards.engine.ruleset import Deck, Options
from rainbowcards.games.rainbow.rules.cards import COLOURS, NAMES, RAINBOW_LENGTH, SHAPES
from rainbowcards.games.rainbow.rules.colours import SEQUENCES, sequences
from rainbowcards.parts.vocabulary import COLOUR_WORDS, PURPLE_WORDS, NoCard, OptionWords, Vocabulary, czech, phrases

NUMBERS = [str(number) for number in range(1, RAINBOW_LENGTH + 1)]
OWN_ORDER = "for an order of your own, list all seven, each with its number and a different colour"


def compose(options: Options | None, terms: frozenset[str]) -> str:
    """A colour card is known by its shape, with its number in the sequence, its colour, or both."""
    if terms in ({"sun"}, {"rain"}):
        return min(terms)
    if "undealt" in terms:
        raise NoCard("the treasure and the level cards come with every deck, so delete this line")
    shapes = terms.intersection(SHAPES)
    if terms and all(term.isdecimal() for term in terms):
        raise NoCard(f'its shape is missing; write it on every line, as in "circle-{min(terms)}"')
    if len(shapes) != 1:
        raise NoCard(
            f'write "sun", "rain", or a shape and a number as in "circle-1"; the shapes are {", ".join(SHAPES)}'
        )
    (shape,) = shapes
    rest = terms - shapes
    colours, numbers = rest.intersection(COLOURS), rest.intersection(NUMBERS)
    if options is None and len(colours) == len(numbers) == 1 and rest == colours | numbers:
        return f"{shape}-{min(numbers)}"
    for number, colour in zip(NUMBERS, sequences(options or {})[shape], strict=True):
        if rest and rest <= {number, colour}:
            return f"{shape}-{number}"
    if len(colours) == 1:
        advice = f"; {OWN_ORDER}" if numbers else ""
        raise NoCard(f'the {min(colours)} {shape} is "{compose(options, shapes | colours)}"{advice}')
    raise NoCard(f'give each card a line of its own, from "{shape}-1" to "{shape}-{RAINBOW_LENGTH}"')


def options_named(cards: Iterable[frozenset[str]], notes: list[str]) -> dict[str, Any]:
    """The shapes whose seven cards are all given colours, in another order than ours."""
    named = {terms for terms in cards if len(terms.intersection(COLOURS)) == len(terms.intersection(NUMBERS)) == 1}
    own = {}
    for shape in SHAPES:
        pairs = {(min(terms & {*NUMBERS}), min(terms & {*COLOURS})) for terms in named if shape in terms}
        if pairs <= {*zip(NUMBERS, SEQUENCES[shape], strict=True)}:
            continue
        numbers, colours = map(list, zip(*sorted(pairs), strict=True))
        if numbers == NUMBERS and {*colours} == {*COLOURS}:
            own[shape] = colours
        else:
            notes.append(f"The colours of the {shape} were passed over; {OWN_ORDER}.")
    return {"colours": own} if own else {}


def listing(deck: Deck, options: Options) -> Deck:
    """A shape with an order of its own lists all its cards, even those with no copies."""
    own, lines = options.get("colours", {}), {}
    for card in NAMES:
        shape, _, number = card.partition("-")
        if shape in own:
            lines[f"{shape}-{own[shape][int(number) - 1]}-{number}"] = deck.get(card, 0)
        elif card in deck:
            lines[card] = deck[card]
    return lines


VOCABULARY = Vocabulary(
    title="Rainbow",
    example="circle-1",
    spellings={
        **COLOUR_WORDS,
        "indigo": f"indigo {czech('indigov')} añil",
        "violet": PURPLE_WORDS,
        "circle": "circle circles kruh kruhu kruhy kolečko kroužek kružnice círculo círculos",
        "triangle": "triangle triangles trojúhelník trojúhelníku trojúhelníky triángulo triángulos",
        "square": "square squares čtverec čtverce čtvereček cuadrado cuadrados",
        "pentagon": "pentagon pentagons pětiúhelník pětiúhelníku pětiúhelníky pentágono pentágonos",
        "hexagon": "hexagon hexagons šestiúhelník šestiúhelníku šestiúhelníky hexágono hexágonos",
        "heptagon": "heptagon heptagons sedmiúhelník sedmiúhelníku sedmiúhelníky heptágono heptágonos",
        "octagon": "octagon octagons osmiúhelník osmiúhelníku osmiúhelníky octógono octógonos octágono octágonos",
        "sun": "sun suns slunce sluníčko sluníčka slunko sol soles",
        "rain": "rain rains déšť deště lluvia lluvias",
        "undealt": "treasure level levels poklad pokladu úroveň úrovně úrovní tesoro nivel niveles",
        "": "rainbow duha arcoíris",
    },
    idioms={},
    compose=partial(compose, {}),
    part_headings=phrases("shape, place, position, tvar, místo, pozice, forma, figura, lugar, posición"),
    option_words=OptionWords(compose, options_named, listing),
)
