"""Gymnasium's vector interface on the arrays of a `Batch`: in each game, one seat against built-in bots."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.named_bots import AnyBot, opponents_of
from rainbowcards.engine.copying import CopiedWhole
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.ruleset import Option
from rainbowcards.envs.batch import ManyGames, Marks
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, least_reward
from rainbowcards.envs.extra import needing_extra
from rainbowcards.envs.resetting import refuse_options
from rainbowcards.envs.stepping import DEAL, ILLEGAL, STAY, Seen

with needing_extra():
    from gymnasium import spaces, vector


class VectorEnvironment(CopiedWhole, vector.VectorEnv[Any, Any, Any]):
    """Get one from `gymnasium.make_vec("rainbowcards/JellyfishBatch-v0", num_envs=64)`, or `RainbowBatch-v0`."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        num_envs: int = 1,
        opponents: AnyBot | Sequence[AnyBot] = "medium",
        seat: int | None = None,
        max_moves: int = DEFAULT_MAX_MOVES,
        **options: Any,
    ) -> None:
        self.encoding = Encoding(game, players, **options)
        """What the observations and actions mean."""
        levels = []
        for bot in opponents_of(opponents, players):
            if bot.level is None:
                raise OptionError(
                    f"bot {quoted(bot.name)} cannot play in compiled code; use rainbowcards/{game.title()}-v0 for it"
                )
            levels.append(bot.level)
        seats = range(players) if seat is None else [int(Option("seat", range(players)).checked(seat))]
        self._games = ManyGames(self.encoding, num_envs, max_moves, levels, seats)
        self._games.seed(None)
        self._ended = np.zeros(num_envs, np.bool_)
        self._masks = np.zeros((num_envs, len(self.encoding.actions)), np.bool_)
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = spaces.Box(0, self.encoding.high)
        self.single_action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Deal every game, or those marked in the option `reset_mask`. The bots play up to the learner's move."""
        others = dict(options or {})
        which = self._checked_marks(others.pop("reset_mask")) if "reset_mask" in others else ...
        refuse_options(others)
        super().reset(seed=seed)
        if seed is not None:
            self._games.seed(seed, which)
        self._ended[which] = False
        seen = self._games.deal(which)
        return seen.observations.copy(), self._info(seen)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """An action that is masked out loses its game. The step after a game's end deals, whatever its action."""
        moves = self._games.moves_for(actions)
        illegal = (moves == ILLEGAL) & ~self._ended
        moves[illegal], moves[self._ended] = STAY, DEAL
        seen = self._games.step(moves)
        rewards = seen.rewards[np.arange(self.num_envs), seen.seats]
        rewards[illegal] = least_reward(self.encoding._setup)
        terminated = seen.terminated | illegal
        self._ended = terminated | seen.truncated
        return seen.observations.copy(), rewards, terminated, seen.truncated, self._info(seen, illegal=illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action of each game."""
        return self._masks.copy()

    def _checked_marks(self, marks: object) -> Marks:
        if not isinstance(marks, np.ndarray) or marks.dtype != np.bool_ or marks.shape != (self.num_envs,):
            raise OptionError(f"reset_mask is an array of {self.num_envs} booleans, not {quoted(marks)}")
        return ... if marks.all() else marks

    def _info(self, seen: Seen, **more: NDArray[Any]) -> dict[str, Any]:
        """Gymnasium wants a mask beside each item, which says in which games it is present."""
        seen.masks[self._ended] = 0
        self._masks = seen.masks.astype(np.bool_)
        items = {"action_mask": seen.masks, "seat": seen.seats, **more}
        return items | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in items}
