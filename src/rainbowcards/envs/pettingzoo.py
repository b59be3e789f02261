"""Both games as PettingZoo AEC environments."""

from random import Random
from typing import Any

import numpy as np

from rainbowcards.engine.copying import CopiedWhole
from rainbowcards.engine.errors import GameError, OptionError, quoted, suggestion
from rainbowcards.engine.game import Game, play_legal, position_of
from rainbowcards.envs import rendering
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, checked_cap, rewards
from rainbowcards.envs.extra import needing_extra

with needing_extra():
    from pettingzoo import AECEnv  # isort: skip
    from gymnasium import spaces

__all__ = ["Environment", "env"]


def env(game: str, players: int = 2, **options: Any) -> "Environment":
    """An environment with agents `player_0`, …. Beside the game's options: `deck`, `max_moves` and `render_mode`."""
    return Environment(game, players, **options)


class Environment(CopiedWhole, AECEnv):  # type: ignore[misc]
    """Every seat is an agent. Get one from `env`."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        max_moves: int = DEFAULT_MAX_MOVES,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.encoding = Encoding(game, players, **options)
        """What the observations and actions mean."""
        self.max_moves = checked_cap(max_moves)
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = {
            "name": f"rainbowcards_{game}_v0",
            "render_modes": list(rendering.MODES),
            "render_fps": rendering.FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        actions, high = len(self.encoding.actions), self.encoding.high
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(observation=spaces.Box(0, high), action_mask=spaces.Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = Random()
        self._game: Game | None = None
        self._ended = False

    @property
    def game(self) -> Game:
        """The game being played, for its views and its record. Make moves with `step` only."""
        if self._game is None:
            raise GameError("no game has been dealt; call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        """`observation`, a flat array, and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """A number for each of `encoding.actions`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `new_game` does with this seed, which also settles the games after it.

        `options` is ignored: PettingZoo's own tests pass one that no environment knows, and allow no error.
        """
        self._game = Game(self.encoding._setup, self._seeds.getrandbits(64) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(int(seed))
        self._ended = False
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on(self._game)

    def observe(self, agent: str) -> dict[str, Any]:
        """What an agent sees and remembers. The mask is all zeros unless it is to move."""
        if agent not in self._seats:
            raise OptionError(f"{quoted(agent)} is not an agent; {suggestion(agent, self.possible_agents)}")
        seat, position = self._seats[agent], position_of(self.game)
        legal = position.legal_moves() if seat == position.seat and not self._ended else ()
        return {
            "observation": self.encoding._observation_in(position, seat),
            "action_mask": self.encoding._mask(seat, legal),
        }

    def step(self, action: Any) -> None:
        """Act for `agent_selection`. An illegal action raises `IllegalMoveError` and changes nothing."""
        game = self.game
        if not self.agents:
            raise GameError("the episode is over; call reset()")
        if self._ended:
            self._was_dead_step(action)
            return
        play_legal(game, self.encoding._legal_code(position_of(game), action))
        self._hand_on(game)

    def render(self) -> Any:
        """The table as an onlooker sees it."""
        return rendering.render(self.game.view(None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _hand_on(self, game: Game) -> None:
        seat = game.seat
        if seat is None:
            self._ended = True
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, rewards(position_of(game)), strict=True))
            self._accumulate_rewards()
        elif len(game.steps) >= self.max_moves:
            self._ended = True
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[seat or 0]
        if self.render_mode == "human":
            self.render()
