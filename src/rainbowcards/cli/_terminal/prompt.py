"""Asking a person for a move, until they give one."""

import re
import select
import sys

from rainbowcards.bots.coach import hint
from rainbowcards.cli._terminal.narrator import Narrator
from rainbowcards.engine.errors import quoted
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.locale import N_

# A command is its English word, that word's first letter, or its translation.
HINT, RULES, QUIT = N_("hint"), N_("rules"), N_("quit")
NOT_TEXT = re.compile("\ufeff|\x1b[O\\[][A-D]")  # a byte-order mark, and what the arrow keys send


class Quit(Exception):  # noqa: N818 - a request, not an error
    """The players want to stop, or the input has ended."""


def read(prompt: str, narrator: Narrator) -> str:
    """A line of input, tidied. Raises `Quit` for that command."""
    print(prompt, end="", flush=True)
    typed = sys.stdin.readline() if sys.stdin else ""
    line = " ".join(NOT_TEXT.sub("", typed).lower().split())
    if not typed or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(quoted(line)[1:-1])  # no terminal has echoed it
    if not typed or _means(line, QUIT, narrator):
        raise Quit
    return line


def is_typed_ahead() -> bool:
    """Whether the next answer is already waiting. False where there is no telling, as on Windows."""
    try:
        return bool(select.select([sys.stdin], [], [], 0)[0])
    except (OSError, ValueError, TypeError):
        return False


def ask_person(view: View, seat: int, narrator: Narrator) -> Move:
    _ = narrator.words.gettext
    moves = view.legal_moves()
    answers = {str(number): move for number, move in enumerate(moves, start=1)}
    answers |= {str(move): move for move in moves}
    answers |= {move.card: move for move in moves if move.card and [each.card for each in moves].count(move.card) == 1}
    if len(moves) == 1:
        answers[""] = moves[0]
    _show_question(view, narrator)
    while (line := read(f"{narrator.names[seat]}> ", narrator)).removesuffix(".") not in answers:
        if _means(line, HINT, narrator):
            advice = hint(view, narrator.words.language, narrator.names)
            print(_menu_line(advice.move, view, narrator))
            narrator.prose(advice.reason, "      ")
        elif _means(line, RULES, narrator):
            narrator.rules(view)
            _show_question(view, narrator)
        elif line in ("", "?", "help"):
            _show_question(view, narrator)
        else:
            sorry = _("%(typed)s is not a move now. Type a number from the list, such as 1.")
            print(sorry % {"typed": quoted(line)})
    return answers[line.removesuffix(".")]


def _means(line: str, command: str, narrator: Narrator) -> bool:
    return line in (command, command[0], narrator.words.gettext(command))


def _show_question(view: View, narrator: Narrator) -> None:
    _ = narrator.words.gettext
    narrator.board(view)
    narrator.heading(narrator.words.question(view, narrator.names))
    for move in view.legal_moves():
        print(_menu_line(move, view, narrator))
    commands = "   ".join(f"{command[0]} {_(command)}" for command in (HINT, RULES, QUIT))
    print(narrator.paint.styled(f"   {commands}", "dim"))


def _menu_line(move: Move, view: View, narrator: Narrator) -> str:
    card = narrator.words.card_moved(move, view)
    picture = f"{narrator.card(card)} " if card else ""
    return f"{view.legal_moves().index(move) + 1:4}  {picture}{narrator.words.move(move, view, narrator.names)}"
