"""What people call the cards of Rainbow."""

from rainbowcards.decks.vocabulary import COLOUR_WORDS, PURPLE_WORDS, NoCard, Vocabulary, czech, phrases
from rainbowcards.games.rainbow.rules.cards import COLOURS, RAINBOW_LENGTH, SHAPES
from rainbowcards.games.rainbow.rules.colours import SEQUENCES


def compose(terms: frozenset[str]) -> str:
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
    for number, colour in enumerate(SEQUENCES[shape], 1):
        if rest and rest <= {str(number), colour}:
            return f"{shape}-{number}"
    if len(colours := rest.intersection(COLOURS)) == 1:
        raise NoCard(f'the {min(colours)} {shape} is "{compose(shapes | colours)}"')
    raise NoCard(f'give each card a line of its own, from "{shape}-1" to "{shape}-{RAINBOW_LENGTH}"')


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
    compose=compose,
    part_headings=phrases("shape, place, position, tvar, místo, pozice, forma, figura, lugar, posición"),
)
