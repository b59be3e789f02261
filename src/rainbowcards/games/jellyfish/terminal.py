"""Jellyfish in a terminal: each seat's row and run, and the viewer's hand."""

from collections.abc import Iterator, Sequence

from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.rules.board import Dive, JellyfishBoard
from rainbowcards.games.jellyfish.text.words import bubbles_left
from rainbowcards.parts.terminal import Paint, TerminalArt
from rainbowcards.parts.words import Words

SYMBOLS = {"shark": ("▲", "^"), "school": ("≈", "><>"), "rare": ("✦", "!"), "bubble": ("○", "o")}


def card(name: str, paint: Paint, _options: Options | None = None) -> str:
    colours, _, encounter = name.removeprefix("tip ").partition("+")
    return paint.card(*map(paint.patch, colours.split("-")), paint.emblem(encounter) if encounter else "")


def board(view: View[JellyfishBoard], words: Words, names: Sequence[str], paint: Paint) -> Iterator[str]:
    _, ngettext = words.gettext, words.ngettext
    for player, row, run, goal in zip(names, view.board.rows, view.board.runs, view.board.goals, strict=True):
        progress = _("%(length)d of %(goal)d") % {"length": run.length, "goal": goal}
        colour = f" {paint.card(paint.patch(run.colour))} {words.colour(run.colour)}" if run.colour else ""
        yield f"{paint.styled(player, 'bold')}: {progress}{colour}"
        yield from paint.flowed((card(name, paint) for name in row), indent=2)
    if dive := view.board.dive:
        yield from _dive(dive, bubbles_left(view), words, paint)
    yield ngettext("%(num)d card in the deck", "%(num)d cards in the deck", view.deck_size) % {"num": view.deck_size}
    if view.seat is not None:
        if tip := view.board.tips[view.seat]:
            yield _("Your secret: %(tip)s") % {"tip": f"{card(tip, paint)} {words.card(f'tip {tip}')}"}
        yield f"{_('Your cards')}: {' '.join(card(name, paint) for name in view.hand)}"


def _dive(dive: Dive, bubbles: int, words: Words, paint: Paint) -> Iterator[str]:
    tips = " ".join(card(tentacle.tip, paint) for tentacle in dive.tentacles)
    finished = words.gettext("Tentacles finished: %(count)d of 4") % {"count": len(dive.tentacles)}
    yield f"{finished} {tips}".rstrip()
    yield f"{words.option('air')}: {words.option_value('air', bubbles)}"
    yield from paint.flowed([paint.symbol("bubble").rstrip()] * bubbles, indent=2)


TERMINAL = TerminalArt(card, board, SYMBOLS, dealt={"deal": "", "tip": "tip "})
