"""Thousands of games at once, with every seat played by the caller."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice
from types import EllipsisType
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rainbowcards.engine.copying import CopiedWhole
from rainbowcards.engine.errors import GameError, IllegalMoveError, OptionError, is_whole, quoted
from rainbowcards.engine.game import Game, dealt, play_legal
from rainbowcards.engine.generator import STRIDE, mix, new_generator
from rainbowcards.engine.state import MAX_LEGAL_MOVES
from rainbowcards.engine.structs import Ints
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, checked_cap
from rainbowcards.envs.stepping import (
    DEAL,
    ILLEGAL,
    MAX_DEALS,
    STAY,
    Constants,
    Games,
    Seen,
    busy_lines,
    find_moves,
    rules_of,
    stepper,
)
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.observations import cards_in_play

MAX_SIZE = 1_000_000

Marks: TypeAlias = NDArray[np.bool_] | EllipsisType  # some of the games, or all


def _checked_size(size: object) -> int:
    if not is_whole(size, 1, MAX_SIZE):
        raise OptionError(f"the number of games is a whole number from 1 to {MAX_SIZE:,}, not {quoted(size)}")
    return int(size)


class ManyGames:
    """The arrays behind a `Batch` or a vector environment. With `opponents`, the caller plays one of `seats`.

    No array here is a view of another, and no attribute is compiled code, so that it can be copied and pickled.
    """

    def __init__(
        self, encoding: Encoding, size: int, max_moves: int, opponents: Sequence[Level] = (), seats: Sequence[int] = ()
    ) -> None:
        self.size = size = _checked_size(size)
        setup, cells = encoding._setup, len(encoding.high)
        self._name, self._has_bots, players = setup.rules.name, bool(opponents), setup.players
        known = rules_of(self._name, has_bots=self._has_bots).knowledge.array(size * players).reshape(size, players)
        cards = max(cards_in_play(setup)) + 1
        busy_knowledge = busy_lines(known.dtype, players, cards, "viewer")
        moves = np.array(encoding._codes, np.int16)
        actions = np.zeros((players, moves.max() + 1), np.int16)
        np.put_along_axis(actions, moves, np.arange(moves.shape[1]), axis=1)
        self.constants = Constants(
            setup.state,
            setup.knowledge[:players],
            encoding._layout,
            checked_cap(max_moves),
            np.array(busy_lines(setup.state.dtype, players, cards, "players")),
            np.add.outer(np.arange(players) * known.itemsize, busy_knowledge).ravel(),
            moves,
            actions,
            np.array([0, *opponents], np.int16),
            np.array(seats, np.int16),
        )
        self.games = Games(
            setup.rules.state.array(size),
            known,
            np.zeros((size, 1), np.uint64),
            np.zeros(size, np.uint64),
            np.zeros(size, np.int64),
            np.zeros(size, np.int64),
            np.zeros((size, MAX_LEGAL_MOVES), np.int16),
        )
        self._observations = np.zeros((size, cells), np.float32)
        self.final_observations = np.zeros((size, 0 if opponents else players, cells), np.float32)
        self._scratch = catalog.parts(self._name).tactics().evaluation.scratch()
        self._is_dealt = False

    def seed(self, seed: int | None, which: Marks = ...) -> None:
        """A game's luck follows from the seed and its number, whatever the size and the other games' moves."""
        numbered: Any = new_generator(seed) + np.arange(self.size, dtype=np.uint64) * STRIDE
        self.games.generators[which, 0] = np.asarray(mix(numbered))[which]

    def deal(self, which: Marks = ...) -> Seen:
        if which is ...:
            self._is_dealt = True
        self.check_is_dealt()
        moves = np.full(self.size, STAY, np.int16)
        moves[which] = DEAL
        return self.step(moves)

    def check_is_dealt(self) -> None:
        if not self._is_dealt:
            raise GameError("no game has been dealt; call reset() first")

    def moves_for(self, actions: ArrayLike) -> Ints:
        """The move that each action stands for, or ILLEGAL."""
        self.check_is_dealt()
        given, count = np.asarray(actions), self.constants.moves.shape[1]
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"give {self.size} whole numbers, one for each game, not {given.dtype} of shape {given.shape}"
            )
        if given.min() < 0 or given.max() >= count:
            game = int(((given < 0) | (given >= count)).argmax())
            raise IllegalMoveError(f"an action is a number from 0 to {count - 1}, and game {game} has {given[game]}")
        moves = np.empty(self.size, np.int16)
        find_moves(self.constants.moves, self.games.seats, self.games.legal_moves, given.astype(np.int64), moves)
        return moves

    def step(self, moves: Ints) -> Seen:
        players, actions = self.constants.moves.shape
        seen = Seen(
            self._observations,
            np.zeros((self.size, actions), np.int8),
            np.zeros(self.size, np.int64),
            np.zeros((self.size, players), np.float32),
            np.zeros(self.size, np.bool_),
            np.zeros(self.size, np.bool_),
        )
        step = stepper(self._name, has_bots=self._has_bots)
        if not step(self.constants, self.games, moves, seen, self.final_observations, self._scratch):
            self._is_dealt = False
            raise OptionError(f"{MAX_DEALS} games ended before the learner's first move; raise max_moves, or add cards")
        return seen


class Batch(CopiedWhole):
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
        self.size = self._games.size
        self.final_observations = self._games.final_observations
        """By game and seat: how each game stood when it last ended. It is new where that step's flags are set."""
        self._latest_moves: deque[Ints] = deque()

    def reset(self, seed: int | None = None) -> Seen:
        """Deal every game anew: from `seed`, or else with the luck that comes next."""
        if seed is not None:
            self._games.seed(seed)
        return self._games.deal()

    def step(self, actions: ArrayLike) -> Seen:
        """Take one action in each game, for the seat to move. If any is illegal, it raises and nothing changes."""
        moves, games = self._games.moves_for(actions), self._games.games
        if moves.min() == ILLEGAL:
            game = int(moves.argmin())
            codes = games.legal_moves[game]
            legal = sorted(self._games.constants.actions[games.seats[game], codes[codes != ILLEGAL]])
            wrong, *right = (f"{each} ({self.encoding.actions[each]})" for each in (np.asarray(actions)[game], *legal))
            raise IllegalMoveError(f"action {wrong} is not legal in game {game}, which can take: {', '.join(right)}")
        seen = self._games.step(moves)
        self._latest_moves.append(moves)
        for _ in range(len(self._latest_moves) - games.moves_made.max()):
            self._latest_moves.popleft()
        return seen

    def game(self, number: int) -> Game:
        """One of the games as it stands, with its views and its record. It is a copy, with the same luck to come."""
        self._games.check_is_dealt()
        if not is_whole(number, 0, self.size - 1):
            raise OptionError(f"there is no game {quoted(number)}; use 0 to {self.size - 1}")
        games, moves = self._games.games, self._latest_moves
        game = dealt(self.encoding._setup, games.generators_at_deal[[number]])
        for step in islice(moves, len(moves) - games.moves_made[number], None):
            play_legal(game, step[number])
        return game
