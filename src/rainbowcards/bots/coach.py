"""Hints: the expert's move, with a reason that a child understands."""

from collections.abc import Sequence
from dataclasses import dataclass

from rainbowcards.bots.levels import Level
from rainbowcards.bots.tactics import check_is_asked, think
from rainbowcards.engine import compiling
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.catalog import parts, words

SEED = 0  # so that asking again gives the same hint


@dataclass(frozen=True)
class Hint:
    """A legal move, and a sentence or two of plain text that say why it is good."""

    move: Move
    reason: str


def hint(view: View, language: str, names: Sequence[str], *, always_search: bool = False) -> Hint:
    """What `expert` would do with this view, and nothing else. `names` has a display name for each seat.

    It searches only if compiled code is ready. `always_search` waits for that, to give one hint on any machine.
    """
    check_is_asked(view)
    game = parts(view.game)
    search = always_search or compiling.status() == "ready"
    move, evaluation = think(game.tactics(), Level.EXPERT, view, new_generator(SEED), search=search)
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != view.players:
        raise OptionError(f"names is a list with a name for each of the {view.players} seats, not {quoted(names)}")
    reasons = game.reasons()(view, evaluation, words(view.game, language), names)
    return Hint(move, reasons.reason(move))
