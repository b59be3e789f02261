"""What a game gives to the networks of `expert`, and to their training."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.structs import Ints
from rainbowcards.parts.bots.levels import Level


class Learned(Enum):
    """The rivals that play by a network."""

    ITSELF = auto()
    EXPLOITER = auto()  # which learns too, and cares only to beat the learner


class Rival(NamedTuple):
    """What has all the other seats in a game of training."""

    kind: Level | Learned
    share: int  # of the moves that are learned from
    length_penalty: float = 0.0  # how many times over the learner pays the game's costs


class League(NamedTuple):
    options: Sequence[Mapping[str, Any]]  # of the games to learn from, each as likely; the first is the usual one
    rivals: Sequence[Rival]


@jit
def no_cost(state: Any, move: int) -> float:
    return 0.0


@dataclass(frozen=True)
class Policy:
    describe: Callable[[Any, Ints, int, Any], None]  # (knowledge, moves, count, evaluation): fills its `Inputs`

    # The rest is for training alone, where a win has the value 1.
    leagues: Mapping[str, League]  # by network: each of the `TABLE_SIZES`, and any more that the game has
    exploration_rate: float  # the share of moves that are made at random, to learn what comes of them
    cost: Callable[[Any, int], float] = no_cost  # (state, move): the share of the value that it loses, if slow or dull
    consolation: float = 0.0  # the value of a loss, so that a seat that is behind also wants the game to end
