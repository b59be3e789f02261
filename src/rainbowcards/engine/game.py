"""A game in play: it checks moves, resolves chance, and keeps the record."""

import secrets
from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy, deepcopy
from typing import Any, Generic

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.errors import (
    ChanceError,
    IllegalMoveError,
    OptionError,
    RecordError,
    is_whole,
    quoted,
    suggestion,
)
from rainbowcards.engine.generator import Generator, below, new_generator
from rainbowcards.engine.notation import Move
from rainbowcards.engine.position import Position
from rainbowcards.engine.record import Record
from rainbowcards.engine.ruleset import Deck, Options
from rainbowcards.engine.sampling import sample_position
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import CHANCE, OVER
from rainbowcards.engine.steps import Step, Steps
from rainbowcards.engine.view import BoardT, View, draw_view, status_line

_below = compiled(below)


class Game(Generic[BoardT]):
    """A game, with all its secrets. Give players and bots a `view`, never this.

    Get one from `new_game` or `replay`. It prints, and draws itself in a notebook, as an onlooker sees it.
    """

    def __init__(self, setup: Setup, seed: int | None = None, chance: Iterable[str] = (), *, draw: bool = True) -> None:
        if not isinstance(setup, Setup):
            raise OptionError('a game is not made directly; deal one with new_game("jellyfish"), or use replay(record)')
        self._setup = setup
        self._position = Position(setup)
        self._generator = None if seed is None else new_generator(seed)
        self._script = _script(chance)
        self._may_draw = draw
        self._chance: list[str] = []
        self._steps: list[Step] = []
        self._is_sampled = False
        self._resolve_chance()

    @property
    def name(self) -> str:
        """Which game this is, such as `jellyfish`."""
        return self._setup.rules.name

    @property
    def options(self) -> Options:
        """Every option, defaults included."""
        return self._setup.options

    @property
    def deck(self) -> Deck:
        """How many of each card are in the box."""
        return self._setup.deck

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._setup.players

    @property
    def seat(self) -> int | None:
        """The seat that must move; None once the game is over."""
        seat = self._position.seat
        return None if seat == OVER else seat

    @property
    def winners(self) -> list[int]:
        """The seats that won, ascending; empty until the end, and after a game that was lost together."""
        return self._position.winners()

    @property
    def steps(self) -> Sequence[Step]:
        """The moves so far, each with its `seat`, `move` and the `chance` outcomes that followed it."""
        return Steps(self._steps)

    def legal_moves(self) -> list[Move]:
        """The moves open to `seat`; empty once the game is over."""
        moves = self._setup.rules.notation.moves
        return [moves[code] for code in self._position.legal_moves()]

    def play(self, move: Move | str, *, chance: Iterable[str] | None = None) -> None:
        """Make a move, then resolve chance up to the next one. After an error, nothing has changed.

        With `chance`, exactly those outcomes must follow, and nothing is drawn.
        """
        codes, text = self._setup.rules.notation.codes, str(move)
        code = codes[text] if text in codes else codes.get(" ".join(text.split()))
        if code is None or code not in self._position.legal_moves():
            raise IllegalMoveError(self._why_illegal(move))
        if chance is None and not self._script and self._may_draw:
            self._advance(code)
            return
        bookmark, outcomes, steps = self._position.bookmark(), len(self._chance), len(self._steps)
        script, may_draw = self._script, self._may_draw
        if chance is not None:
            self._script, self._may_draw = _script(chance), False
        try:
            self._advance(code)
            if chance is not None:
                self._refuse_spare_chance()
        except ChanceError:
            self._position.go_back(bookmark)
            self._script.extendleft(reversed(self._chance[outcomes:]))
            del self._chance[outcomes:], self._steps[steps:]
            raise
        finally:
            self._script, self._may_draw = script, may_draw

    def view(self, seat: int | None) -> View[BoardT]:
        """What a seat may see; for None, what an onlooker may."""
        if seat is None:
            return self._position.view(None)
        if not is_whole(seat, 0, self.players - 1):
            raise OptionError(f"there is no seat {quoted(seat)}; use 0 to {self.players - 1}, or None for an onlooker")
        return self._position.view(int(seat))

    def record(self) -> Record:
        """The game so far, in the form that is saved and replayed."""
        if self._is_sampled:
            raise RecordError("a sampled game has no past, so it has no record")
        deck = None if self.deck == self._setup.rules.built_in_deck else dict(self.deck)
        moves = tuple(str(step.move) for step in self._steps)
        return Record(self.name, dict(self.options), tuple(self._chance), moves, deck)

    def copy(self, seed: int | None = None) -> "Game[BoardT]":
        """An independent game in the same position. With `seed`, it has other luck to come.

        Without one, and if this game has a seed, both go on to draw the same cards.
        """
        twin = object.__new__(Game)
        twin._setup, twin._may_draw, twin._is_sampled = self._setup, self._may_draw, self._is_sampled
        twin._position, twin._generator = deepcopy(self._position), copy(self._generator)
        twin._script, twin._chance, twin._steps = self._script.copy(), self._chance.copy(), self._steps.copy()
        if seed is not None:
            twin._generator, twin._script = new_generator(seed), deque()
        return twin

    def __str__(self) -> str:
        return str(self.view(None))

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players, {len(self._steps)} moves: {status_line(self.view(None))}>"

    def _repr_svg_(self) -> str:
        return draw_view(self.view(None))

    def __copy__(self) -> "Game[BoardT]":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game[BoardT]":
        return self.copy()

    def _advance(self, code: int) -> None:
        seat, outcomes, events = self._position.seat, len(self._chance), len(self._position.log)
        self._position.apply_move(code)
        self._resolve_chance()
        self._steps.append(Step(seat, self._setup.rules.notation.moves[code], tuple(self._chance[outcomes:]), events))

    def _resolve_chance(self) -> None:
        cards = self._setup.rules.notation.cards
        while self._position.seat == CHANCE:
            pool = self._position.pool().tolist()
            if self._script:
                index = self._scripted_index([cards[card] for card in pool])
            elif not self._may_draw:
                raise ChanceError(f"chance outcome {len(self._chance) + 1} is missing")
            elif self._generator is None:
                index = secrets.randbelow(len(pool))
            else:
                index = _below(self._generator, len(pool))
            self._position.apply_chance(index)
            self._chance.append(cards[pool[index]])

    def _scripted_index(self, pool: list[str]) -> int:
        if self._script[0] not in pool:
            raise ChanceError(
                f"chance outcome {len(self._chance) + 1}: {quoted(self._script[0])} is not among the cards that "
                f"chance can take here; {suggestion(self._script[0], sorted(set(pool)))}"
            )
        return pool.index(self._script.popleft())

    def _refuse_spare_chance(self) -> None:
        if self._script:
            raise ChanceError(f"chance outcome {len(self._chance) + 1}, {quoted(self._script[0])}, is left over")

    def _why_illegal(self, move: object) -> str:
        text = quoted(str(move) if isinstance(move, Move) else move)
        if self.seat is None:
            return f"{text} cannot be played, because the game is over"
        return f"{text} is not legal now; seat {self.seat} can play: {', '.join(map(str, self.legal_moves()))}"


def position_of(game: Game) -> Position:
    """The numbers behind a game, secrets included, for this package's compiled code. Only read them."""
    return game._position


def play_legal(game: Game, code: int) -> None:
    """Make a move that is known to be among the position's legal ones, in a game with no scripted chance."""
    game._advance(code)


def with_setup(game: Game, setup: Setup) -> Game:
    """A copy of a game under options that would have changed nothing so far, such as a `sunset` still to come."""
    twin = game.copy()
    twin._setup = setup
    twin._position.change_setup(setup)
    return twin


def sampled(view: View, seed: int | None) -> Game:
    """A game that fits a view. The seed settles the unseen cards, and the luck to come."""
    generator = new_generator(seed)
    return _begun(sample_position(view, generator), generator, is_sampled=True)


def dealt(setup: Setup, generator: Generator) -> Game:
    """A new game, which draws its luck from this generator."""
    return _begun(Position(setup), generator, is_sampled=False)


def _begun(position: Position, generator: Generator, *, is_sampled: bool) -> Game:
    game = object.__new__(Game)
    game._position, game._generator = position, generator
    game._setup, game._may_draw, game._is_sampled = position.setup, True, is_sampled
    game._script, game._chance, game._steps = deque(), [], []
    game._resolve_chance()
    return game


def _script(chance: Iterable[str]) -> deque[str]:
    if isinstance(chance, str) or not isinstance(chance, Iterable):
        raise ChanceError(f"chance is a list of cards, not {quoted(chance)}")
    return deque(chance)


def replayed(setup: Setup, record: Record, seed: int | None, *, remembers: bool = True) -> Game:
    """The game at the record's last move. It draws nothing on the way, and is then free to.

    Without `remembers` it is several times as quick uncompiled, and only its hands and board are right.
    """
    where = "the deal"
    try:
        game = Game(setup, seed, record.chance, draw=False)
        if not remembers:
            game._position.witnesses = game._position.knowledge[:0]
        for number, move in enumerate(record.moves, start=1):
            where = f"move {number}"
            game.play(move)
        where = "the end of the record"
        game._refuse_spare_chance()
    except (ChanceError, IllegalMoveError) as error:
        raise RecordError(f"{where}: {error}") from error
    game._may_draw = True
    return game
