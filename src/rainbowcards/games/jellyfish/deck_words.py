"""What people call the cards of Jellyfish."""

from rainbowcards.games.jellyfish.rules.cards import COLOURS
from rainbowcards.parts.vocabulary import COLOUR_WORDS, PURPLE_WORDS, NoCard, Vocabulary, czech, phrases, spanish

KINDS = {"plain": "{}", "shark": "{}+shark", "school": "{}+school", "rare": "{}+rare", "tip": "tip {}"}


def compose(terms: frozenset[str]) -> str:
    colours = [colour for colour in COLOURS if colour in terms]
    rest = terms.difference(colours)
    if "undealt" in rest:
        raise NoCard("the body and the starting-player card come with every deck, so delete this line")
    if not colours and len(rest) == 1 and rest <= KINDS.keys():
        raise NoCard(f'say which two colours it has, as in "{KINDS[min(rest)].format("red-blue")}"')
    if len(colours) > 2 and any(term.isdecimal() for term in rest):
        raise NoCard('give each card a line of its own, as in "red-blue,7"')
    if len(colours) != 2:
        raise NoCard(f'write two different colours of {", ".join(COLOURS)}, as in "red-blue" or "red-blue+shark"')
    pair = "-".join(colours)
    if len(rest) > 1 or not rest <= KINDS.keys():
        raise NoCard(f'write "{pair}" alone, with one of +shark, +school and +rare, or as "tip {pair}"')
    return KINDS[min(rest, default="plain")].format(pair)


VOCABULARY = Vocabulary(
    title="Jellyfish",
    example="red-blue",
    spellings={
        **COLOUR_WORDS,
        "purple": PURPLE_WORDS,
        "plain": f"plain none normal regular basic {czech('obyčejn', 'žádn', 'normáln', 'základn')} simple ninguno",
        "shark": "shark sharks žralok žraloka žralokem žraloci žraloky žraloků tiburón tiburones",
        "school": "school schools shoal fish hejno hejna hejn hejnem ryb ryby rybek rybiček banco cardumen peces",
        "rare": f"rare specimen specimens {czech('vzácn')} exemplář exemplářem exempláře exemplářů {spanish('rar')} "
        "ejemplar ejemplares espécimen",
        "tip": f"tip tips end ends {czech('koncov')} konec konce koncovka koncovky špička špičky punta puntas extremo",
        "undealt": "body start starting tělo začínající začínajícího cuerpo inicial",
        "": "tentacle tentacles jellyfish player chapadlo chapadla chapadel dílek dílky medúza medúzy hráč hráče "
        "tentáculo tentáculos medusa jugador",
    },
    idioms={"no encounter": "plain", "bez setkani": "plain", "sin encuentro": "plain"},
    compose=compose,
    extras=("tip",),
    part_headings=phrases(
        "encounter, colour 1, colour 2, color 1, color 2, colour a, colour b, color a, color b, first colour, "
        "second colour, first color, second color, setkání, barva 1, barva 2, 1. barva, 2. barva, první barva, "
        "druhá barva, encuentro, primer color, segundo color"
    ),
)
