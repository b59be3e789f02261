"""Thousands of games at once, with every seat played by the caller."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rainbowcards.engine.errors import GameError, IllegalMoveError, OptionError, quoted
from rainbowcards.engine.generator import STRIDE, mix, new_generator
from rainbowcards.engine.state import MAX_LEGAL_MOVES
from rainbowcards.engine.structs import Ints
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, checked_cap
from rainbowcards.envs.stepping import DEAL, MAX_DEALS, Constants, Games, Seen, stepper
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import Level

MAX_SIZE = 1_000_000


def _checked_size(size: object) -> int:
    if isinstance(size, bool) or not isinstance(size, Integral) or not 1 <= int(size) <= MAX_SIZE:
        raise OptionError(f"the number of games is a whole number from 1 to {MAX_SIZE:,}, not {quoted(size)}")
    return int(size)


class ManyGames:
    """The arrays behind a `Batch` or a vector environment. With `opponents`, the caller plays one of `seats`."""

    def __init__(
        self, encoding: Encoding, size: int, max_moves: int, opponents: Sequence[Level] = (), seats: Sequence[int] = ()
    ) -> None:
        size = _checked_size(size)
        setup, actions = encoding._setup, len(encoding.actions)
        name, players = setup.rules.name, setup.players
        self._moves = np.array(encoding._codes, np.int16)
        numbers = np.zeros((players, self._moves.max() + 1), np.int16)
        np.put_along_axis(numbers, self._moves, np.arange(actions), axis=1)
        self._constants = Constants(
            setup.state,
            setup.knowledge[:players],
            checked_cap(max_moves),
            encoding._cells.astype(np.uint16),
            numbers,
            np.array([0, *opponents], np.int16),
            np.array(seats, np.int16),
        )
        self._games = Games(
            setup.rules.state.array(size),
            setup.rules.knowledge.array(size * players).reshape(size, players),
            np.zeros((size, 1), np.uint64),
            np.zeros(size, np.int64),
        )
        self.seen = Seen(
            np.zeros((size, len(encoding.high)), np.float32),
            np.zeros((size, actions), np.int8),
            np.zeros(size, np.int64),
            np.zeros((size, players), np.float32),
            np.zeros(size, np.bool_),
            np.zeros(size, np.bool_),
        )
        # Compiled code trusts the masks and seats, so the caller, who may write to what it is given, gets copies.
        self.masks, self._seats = self.seen.masks, self.seen.seats
        features, scratch = np.zeros(1, encoding._dtype), catalog.parts(name).tactics().evaluation.scratch()
        self._room = features, features.view(np.int16), np.zeros(MAX_LEGAL_MOVES, np.int16), scratch
        self._step = stepper(name, has_bots=bool(opponents))
        self._rows, self._is_dealt = np.arange(size), False

    def seed(self, seed: int | None) -> None:
        """A game's luck follows from the seed and its number, whatever the size and the other games' moves."""
        first = new_generator(seed)
        numbered: Any = first + self._rows.astype(np.uint64) * STRIDE
        self._games.generators[:, 0] = mix(numbered)

    def deal(self) -> Seen:
        self._is_dealt = True
        return self.step(np.full(len(self._rows), DEAL, np.int16))

    def moves_for(self, actions: ArrayLike) -> tuple[Ints, NDArray[np.bool_]]:
        """The move that each action stands for, and whether it is legal."""
        if not self._is_dealt:
            raise GameError("no game has been dealt; call reset() first")
        given, count = np.asarray(actions), self.masks.shape[1]
        if given.shape != self._rows.shape or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"give {len(self._rows)} whole numbers, one for each game, not {given.dtype} of shape {given.shape}"
            )
        if given.min() < 0 or given.max() >= count:
            game = int(((given < 0) | (given >= count)).argmax())
            raise IllegalMoveError(f"an action is a number from 0 to {count - 1}, and game {game} has {given[game]}")
        return self._moves[self._seats, given], self.masks[self._rows, given].view(np.bool_)

    def step(self, moves: Ints) -> Seen:
        if not self._step(self._constants, self._games, moves, self.seen, *self._room):
            self._is_dealt = False
            raise OptionError(f"{MAX_DEALS} games ended before the learner's first move; raise max_moves, or add cards")
        return self.seen._replace(masks=self.masks.copy(), seats=self._seats.copy())


class Batch:
    """`size` games, stepped together in compiled code. It takes what `new_game` takes, and needs no learning library.

    A game that ends, or reaches `max_moves`, starts anew in the same step.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        size: int = 1024,
        seed: int | None = None,
        deck: Mapping[str, int] | None = None,
        max_moves: int = DEFAULT_MAX_MOVES,
        **options: Any,
    ) -> None:
        self.encoding = Encoding(game, players, deck=deck, **options)
        """What the observations and actions mean."""
        self._games = ManyGames(self.encoding, size, max_moves)
        self._games.seed(seed)
        self.size = len(self._games.seen.seats)

    def reset(self, seed: int | None = None) -> Seen:
        """Deal every game anew: from `seed`, or else with the luck that comes next."""
        if seed is not None:
            self._games.seed(seed)
        return self._games.deal()

    def step(self, actions: ArrayLike) -> Seen:
        """Take one action in each game, for the seat to move. If any is illegal, it raises and nothing changes."""
        moves, is_legal = self._games.moves_for(actions)
        if not is_legal.all():
            game = int(is_legal.argmin())
            legal = np.flatnonzero(self._games.masks[game])
            wrong, *right = (f"{each} ({self.encoding.actions[each]})" for each in (np.asarray(actions)[game], *legal))
            raise IllegalMoveError(f"action {wrong} is not legal in game {game}, which can take: {', '.join(right)}")
        return self._games.step(moves)
