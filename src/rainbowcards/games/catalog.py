"""The one list of games, and the parts that each must have. All code above the games reaches them through here."""

import copyreg
from collections.abc import Iterable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from rainbowcards.engine.errors import DeckError, OptionError, RecordError, quoted, suggestion
from rainbowcards.engine.record import Record
from rainbowcards.games.jellyfish.parts import Jellyfish
from rainbowcards.games.rainbow.parts import Rainbow
from rainbowcards.locale import LANGUAGES

# The functions import the engine themselves, so that the command line's help does not wait for NumPy.
if TYPE_CHECKING:
    from rainbowcards.art.discoveries import Discovery
    from rainbowcards.art.sprites import Art
    from rainbowcards.engine.game import Game
    from rainbowcards.engine.ruleset import Ruleset
    from rainbowcards.engine.setup import Setup
    from rainbowcards.engine.view import View
    from rainbowcards.games.jellyfish.rules.board import JellyfishBoard
    from rainbowcards.games.rainbow.rules.board import RainbowBoard
    from rainbowcards.parts.bots.tactics import Reasons, Tactics
    from rainbowcards.parts.metrics import Metrics
    from rainbowcards.parts.observations import Observations
    from rainbowcards.parts.page import Page
    from rainbowcards.parts.terminal import TerminalArt
    from rainbowcards.parts.vocabulary import Vocabulary
    from rainbowcards.parts.words import Words


class Parts(Protocol):
    """All of one game. Each method imports its part when it is first called."""

    name: str
    folder: Path
    """The game's folder, with its translations in `text/`, and its templates and styles in `page/`."""

    def rules(self) -> "Ruleset": ...
    def tactics(self) -> "Tactics": ...
    def reasons(self) -> "type[Reasons]": ...
    def words(self) -> "type[Words]": ...
    def art(self) -> "Art": ...
    def page(self) -> "Page": ...
    def terminal(self) -> "TerminalArt": ...
    def observations(self) -> "Observations": ...
    def metrics(self) -> "Metrics": ...
    def deck_words(self) -> "Vocabulary": ...


GAMES: dict[str, Parts] = {Jellyfish.name: Jellyfish(), Rainbow.name: Rainbow()}
NAMES = GAMES.keys()


def parts(game: str) -> Parts:
    if not isinstance(game, str) or game not in GAMES:
        raise OptionError(f"{quoted(game)} is not a game; {suggestion(game, NAMES)}")
    return GAMES[game]


def ruleset(game: str) -> "Ruleset":
    return parts(game).rules()


def discovery(game: str, name: str | None) -> "Discovery | None":
    collection = parts(game).art().collection
    return collection.by_name.get(name) if collection and name else None


@cache
def words(game: str, language: str = "en") -> "Words":
    """One game's words in one of the `LANGUAGES`."""
    found = parts(game)
    if language not in LANGUAGES:
        raise OptionError(f"{quoted(language)} is not a language here; {suggestion(language, LANGUAGES)}")
    return found.words()(game, language, found.folder / "text")


def setup(game: str, options: Mapping[str, object], deck: object = None) -> "Setup":
    """Check a game's options and deck."""
    from rainbowcards.engine.game import sampled
    from rainbowcards.engine.setup import Setup

    copyreg.pickle(Setup, _pickled)
    return Setup(ruleset(game), options, deck, draw_view=_draw_view, sample=sampled)


def _pickled(checked: "Setup") -> tuple[Any, ...]:
    """Compiled rules cannot be pickled, so a set-up names its game."""
    return setup, (checked.rules.name, dict(checked.options), dict(checked.deck))


def _draw_view(view: "View") -> str:
    return parts(view.game).art().draw_view(view)


@overload
def new_game(
    game: Literal["jellyfish"],
    players: int = 2,
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    deck: Mapping[str, int] | None = None,
    **options: Any,
) -> "Game[JellyfishBoard]": ...
@overload
def new_game(
    game: Literal["rainbow"],
    players: int = 2,
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    deck: Mapping[str, int] | None = None,
    **options: Any,
) -> "Game[RainbowBoard]": ...
@overload
def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    deck: Mapping[str, int] | None = None,
    **options: Any,
) -> "Game": ...
def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    deck: Mapping[str, int] | None = None,
    **options: Any,
) -> "Game":
    """Deal a game of `jellyfish` or `rainbow`, and return it at its first move.

    Luck comes from `chance` while that lasts, and then from `seed`, or from the operating system if there is none.
    `deck` maps cards to counts. The other options are `first`, and those of the game.
    """
    from rainbowcards.engine.game import Game

    return Game(setup(game, {"players": players, **options}, deck), seed, chance)


def replay(record: Record | Mapping[str, Any], *, seed: int | None = None) -> "Game":
    """Check a record against the rules, and return the game at its last move, ready to play on with `seed`.

    Raises `RecordError`, which says where the record goes wrong.
    """
    from rainbowcards.engine.game import replayed

    if isinstance(record, str | PathLike):
        raise RecordError(f"{quoted(str(record))} is not a record; read a file with Record.load(path)")
    record = Record.from_dict(record.to_dict() if isinstance(record, Record) else record)
    try:
        checked = setup(record.game, record.options, record.deck)
    except (OptionError, DeckError) as error:
        raise RecordError(f"the record's set-up: {error}") from error
    return replayed(checked, record, seed)
