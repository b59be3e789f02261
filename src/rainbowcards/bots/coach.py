"""Hints: the expert's move, with a reason that a child understands."""

from collections.abc import Sequence
from dataclasses import dataclass

from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.catalog import parts, words
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.tactics import check_is_asked, think

SEED = 0  # so that asking again gives the same hint
ABOUT_EQUAL = 0.06  # in the network's ratings: in an even game, about 1.5 points of the chance to win


@dataclass(frozen=True)
class Hint:
    """A legal move, and a sentence or two of plain text that say why it is good."""

    move: Move
    reason: str


def hint(view: View, language: str, names: Sequence[str]) -> Hint:
    """What `expert` would do with this view, or `medium`'s more obvious move if that is about as good.

    `names` has a display name for each seat.
    """
    check_is_asked(view)
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != view.players:
        raise OptionError(f"names is a list with a name for each of the {view.players} seats, not {quoted(names)}")
    game, moves = parts(view.game), view.legal_moves()
    move, evaluation = think(game.tactics(), Level.EXPERT, view, new_generator(SEED))
    plain, ratings = think(game.tactics(), Level.MEDIUM, view, new_generator(SEED))[1].ratings, evaluation.ratings
    reasons = game.reasons()(view, evaluation, words(view.game, language).with_options(view.options), names)
    advisable = [index for index, each in enumerate(moves) if reasons.may_advise(each)] or list(range(len(moves)))
    best = moves.index(move) if moves.index(move) in advisable else max(advisable, key=lambda index: ratings[index])
    obvious = max(advisable, key=lambda index: (plain[index], ratings[index]))
    if ratings[obvious] >= ratings[best] - ABOUT_EQUAL and plain[best] < plain[obvious]:
        best = obvious
    return Hint(moves[best], reasons.reason(moves[best]))
