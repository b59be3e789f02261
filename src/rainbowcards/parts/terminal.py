"""Colour and symbols, as far as the output can show them."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style
from rich.text import Text

from rainbowcards.art.palette import COLOURS
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.parts.words import Words

# Each symbol that all games share, and its stand-in for an output that lacks any of them.
SYMBOLS = {
    "heart": ("♥", "<3"),
    "flower": ("✿", "@"),
    "star": ("★", "*"),
    "clover": ("♣", "&"),
    "drop": ("💧", "o"),
    "moon": ("☾", "C"),
    "gem": ("◆", "<>"),
    "gap": ("·", "."),
    "line": ("─", "-"),
}
SYMBOL_WIDTH = 2
DARK_GROUNDS = ("blue", "indigo")  # fonts draw the drop in a light blue of their own
BLANK_LINES = 200  # push a hand out of sight on a terminal that cannot be cleared


class Paint:
    """Makes the strings that go to standard output. Colour is left out for a pipe, and under NO_COLOR."""

    def __init__(self, games_symbols: Mapping[str, tuple[str, str]]) -> None:
        symbols = {**SYMBOLS, **games_symbols}
        self._console = console = Console()
        wanted = not console.no_color and not console.legacy_windows
        self._colours = COLOR_SYSTEMS.get(console.color_system or "") if wanted else None
        try:
            "".join(symbol for symbol, _ in symbols.values()).encode(console.encoding)
            self._symbols = {name: symbol for name, (symbol, _) in symbols.items()}
        except UnicodeEncodeError:
            self._symbols = {name: stand_in for name, (_, stand_in) in symbols.items()}

    @property
    def width(self) -> int:
        return self._console.width

    def styled(self, text: str, style: str) -> str:
        return Style.parse(style).render(text, color_system=self._colours)

    def symbol(self, name: str) -> str:
        return padded(self._symbols[name], SYMBOL_WIDTH)

    def patch(self, colour: str, text: str = "") -> str:
        """A colour's symbol, and any text, on that colour."""
        shade = COLOURS[colour]
        ink, ground = ("#ffffff", shade.dark) if colour in DARK_GROUNDS else ("#000000", shade.fill)
        return self.styled(f" {self.symbol(shade.symbol)}{text}", f"{ink} on {ground}")

    def emblem(self, name: str, text: str = "") -> str:
        """A symbol that is not a colour's, and any text, on white."""
        return self.styled(f" {self.symbol(name)}{text}", "#000000 on #ffffff")

    def card(self, *parts: str) -> str:
        """Without colour, only brackets show where a card ends."""
        return "".join(parts) if self._colours else f"[{' '.join(''.join(parts).split())}]"

    def rule(self) -> str:
        return self.styled(self._symbols["line"] * min(self.width, 80), "dim")

    def flowed(self, cards: Iterable[str], indent: int) -> list[str]:
        """Cards side by side, on as many lines as they need."""
        lines: list[str] = []
        for card in cards:
            if lines and _width(lines[-1]) + 1 + _width(card) < self.width:
                lines[-1] += f" {card}"
            else:
                lines.append(" " * indent + card)
        return lines

    def clear(self) -> None:
        """Wipe the screen, and what has scrolled off it."""
        if not sys.stdout.isatty():
            print()
        elif self._console.legacy_windows or self._console.is_dumb_terminal:
            print("\n" * BLANK_LINES, flush=True)
            if self._console.legacy_windows:  # it has no escape codes, but the shell's own command empties its buffer
                subprocess.run("cls", shell=True, stderr=subprocess.DEVNULL, check=False)
        else:
            print("\x1b[H\x1b[2J\x1b[3J", end="")


@dataclass(frozen=True)
class TerminalArt:
    """How one game looks in a terminal."""

    card: Callable[[str, Paint, Options], str]
    board: Callable[[View, Words, Sequence[str], Paint], Iterable[str]]  # lines, given the seats' names
    symbols: Mapping[str, tuple[str, str]]  # its own, in the form of `SYMBOLS`
    dealt: Mapping[str, str]  # for each kind of event that deals a card, what a deck writes before that card's name


def padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    return Text.from_ansi(text).cell_len if "\x1b" in text else cell_len(text)
