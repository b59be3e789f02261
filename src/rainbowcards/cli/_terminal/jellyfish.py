"""Jellyfish in a terminal: each seat's row and run, and the viewer's hand."""

from collections.abc import Iterator

from rainbowcards.cli._terminal.narrator import Narrator
from rainbowcards.cli._terminal.paint import Paint
from rainbowcards.engine.view import View


def card(name: str, paint: Paint) -> str:
    colours, _, encounter = name.removeprefix("tip ").partition("+")
    return paint.card(*map(paint.patch, colours.split("-")), paint.emblem(encounter) if encounter else "")


def board(view: View, narrator: Narrator) -> Iterator[str]:
    paint, words = narrator.paint, narrator.words
    _, ngettext = words.gettext, words.ngettext
    for name, row, run in zip(narrator.names, view.board.rows, view.board.runs, strict=True):
        progress = _("%(length)d of %(goal)d") % {"length": run.length, "goal": view.board.goal}
        colour = f" {paint.card(paint.patch(run.colour))} {words.colour(run.colour)}" if run.colour else ""
        yield f"{paint.styled(name, 'bold')}: {progress}{colour}"
        yield from paint.flowed(map(narrator.card, row), indent=2)
    yield ngettext("%(num)d card in the deck", "%(num)d cards in the deck", view.deck_size) % {"num": view.deck_size}
    if view.seat is not None:
        if tip := view.board.tips[view.seat]:
            yield _("Your secret: %(tip)s") % {"tip": f"{narrator.card(tip)} {words.card(f'tip {tip}')}"}
        yield f"{_('Your cards')}: {' '.join(map(narrator.card, view.hand))}"
