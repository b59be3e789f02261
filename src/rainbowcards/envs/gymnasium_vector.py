"""Gymnasium's vector interface on the arrays of a `Batch`: in each game, one seat against built-in bots."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.named_bots import AnyBot, opponents_of
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.ruleset import Option
from rainbowcards.envs.batch import ManyGames
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, reward
from rainbowcards.envs.extra import needing_extra
from rainbowcards.envs.stepping import DEAL, STAY, Seen

with needing_extra():
    from gymnasium import spaces, vector


class VectorEnvironment(vector.VectorEnv[Any, Any, Any]):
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
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = spaces.Box(0, self.encoding.high)
        self.single_action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Deal every game, and let the bots play up to the learner's first move. `options` is ignored."""
        super().reset(seed=seed)
        if seed is not None:
            self._games.seed(seed)
        self._ended[:] = False
        seen = self._games.deal()
        return seen.observations.copy(), _info(seen)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """An action that is masked out loses its game. The step after a game's end deals, whatever its action."""
        moves, is_legal = self._games.moves_for(actions)
        illegal = ~is_legal & ~self._ended
        moves[illegal], moves[self._ended] = STAY, DEAL
        seen = self._games.step(moves)
        rewards = seen.rewards[np.arange(self.num_envs), seen.seats]
        rewards[illegal] = reward(0, seen.rewards.shape[1])
        terminated, truncated = seen.terminated | illegal, seen.truncated.copy()
        self._ended = terminated | truncated
        return seen.observations.copy(), rewards, terminated, truncated, _info(seen, illegal=illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action of each game."""
        return self._games.masks.astype(np.bool_)


def _info(seen: Seen, **more: NDArray[Any]) -> dict[str, Any]:
    """Gymnasium wants a mask beside each item, which says in which games it is present."""
    items = {"action_mask": seen.masks, "seat": seen.seats, **more}
    return items | {f"_{name}": np.ones(len(seen.seats), np.bool_) for name in items}
