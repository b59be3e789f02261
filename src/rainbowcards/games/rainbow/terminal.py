"""Rainbow in a terminal: the piles, and the viewer's hand as a line for each shape, with its gaps showing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.rules.board import RainbowBoard
from rainbowcards.games.rainbow.rules.cards import RAINBOW_LENGTH
from rainbowcards.games.rainbow.rules.colours import SEQUENCES, sequences
from rainbowcards.games.rainbow.text.words import SHAPES, until_sunset
from rainbowcards.parts.terminal import Paint, TerminalArt, padded
from rainbowcards.parts.words import Words

SYMBOLS = {"sun": ("☀", "(*)"), "rain": ("☂", "///")}
SHAPE_WIDTH, CARD_WIDTH = 14, 6


def card(name: str, paint: Paint, options: Options) -> str:
    shape, _, number = name.partition("-")
    if not number:
        return paint.card(paint.emblem(name))
    return paint.card(paint.patch(sequences(options)[shape][int(number) - 1], f"{number} "))


def board(view: View[RainbowBoard], words: Words, names: Sequence[str], paint: Paint) -> Iterator[str]:
    _, ngettext = words.gettext, words.ngettext
    yield ngettext("%(num)d card in the deck", "%(num)d cards in the deck", view.deck_size) % {"num": view.deck_size}
    if top := view.board.top_discard:
        yield _("On the discard pile: %(card)s") % {"card": f"{card(top, paint, view.options)} {words.card(top)}"}
    sunset = view.board.sunset
    for seat, (name, shape, goal) in enumerate(zip(names, view.board.rainbows, view.board.goals, strict=True)):
        player = paint.styled(name, "bold")
        if sunset and sunset.hands:
            gap = sunset.hands[seat].gap
            yield f"{player}: " + ngettext("%(num)d card is missing.", "%(num)d cards are missing.", gap) % {"num": gap}
            yield from _hand(Counter(sunset.hands[seat].cards), words, paint, view.options)
        elif shape and goal == RAINBOW_LENGTH:
            yield f"{player}:"
            yield from _hand(Counter(_cards_of(shape)), words, paint, view.options)
        elif shape:  # the view does not say which of its cards they are
            yield f"{player}: {words.gettext(SHAPES[shape])}. {_('A whole rainbow!')}"
        elif "goal" in view.options:
            yield f"{player}: " + _("a goal of %(goal)d") % {"goal": goal}
    if sunset and view.to_move is not None:
        yield until_sunset(view, words)
    if view.seat is not None and not (sunset and sunset.hands):
        yield f"{_('Your cards')}:"
        yield from _hand(Counter(view.hand), words, paint, view.options)


def _cards_of(shape: str) -> list[str]:
    return [f"{shape}-{number}" for number in range(1, RAINBOW_LENGTH + 1)]


def _hand(held: Counter[str], words: Words, paint: Paint, options: Options) -> Iterator[str]:
    """The fullest shape comes first. Copies, suns and rains come last."""
    gap = f"  {paint.symbol('gap')}"
    for shape in sorted(SEQUENCES, key=lambda shape: -len(held.keys() & _cards_of(shape))):
        if held.keys() & _cards_of(shape):
            cards = (
                padded(card(name, paint, options) if name in held else gap, CARD_WIDTH) for name in _cards_of(shape)
            )
            yield f"  {padded(words.gettext(SHAPES[shape]), SHAPE_WIDTH)}{''.join(cards).rstrip()}"
    in_shapes = Counter(name for shape in SEQUENCES for name in _cards_of(shape))
    others = (f"{card(name, paint, options)} {words.card(name)} " for name in (held - in_shapes).elements())
    yield from paint.flowed(others, indent=2)


TERMINAL = TerminalArt(card, board, SYMBOLS, dealt={"deal": ""})
