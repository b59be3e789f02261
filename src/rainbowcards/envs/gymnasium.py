"""Both games as Gymnasium environments: one seat against bots. Importing this registers them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.custom import ask
from rainbowcards.bots.named_bots import AnyBot, opponents_of
from rainbowcards.engine.copying import CopiedWhole
from rainbowcards.engine.errors import GameError, OptionError
from rainbowcards.engine.game import Game, play_legal, position_of
from rainbowcards.engine.ruleset import Option
from rainbowcards.envs import rendering
from rainbowcards.envs.encoding import Encoding, Mask, Observation
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, checked_cap, least_reward, rewards
from rainbowcards.envs.extra import needing_extra
from rainbowcards.envs.resetting import refuse_options
from rainbowcards.envs.stepping import MAX_DEALS
from rainbowcards.games import catalog

with needing_extra():
    import gymnasium

__all__ = ["Environment"]


class Environment(CopiedWhole, gymnasium.Env[Observation, Any]):
    """Get one from `gymnasium.make("rainbowcards/Jellyfish-v0")` or `"rainbowcards/Rainbow-v0"`.

    `opponents` names bots as `simulate` does: one for all the other seats, or one for each, from the next seat on.
    With `seat` None, each episode draws a seat. The other options are `deck` and those of the game.
    """

    metadata = {"render_modes": list(rendering.MODES), "render_fps": rendering.FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        opponents: AnyBot | Sequence[AnyBot] = "medium",
        seat: int | None = None,
        max_moves: int = DEFAULT_MAX_MOVES,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.encoding = Encoding(game, players, **options)
        """What the observations and actions mean."""
        self.max_moves = checked_cap(max_moves)
        self.render_mode = rendering.checked_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.actions))
        self.observation_space = gymnasium.spaces.Box(0, self.encoding.high)
        self._seats = range(players) if seat is None else [int(Option("seat", range(players)).checked(seat))]
        self.seat = self._seats[0]
        """The learner's seat in this episode."""
        self._opponents = opponents_of(opponents, players)
        self._game: Game | None = None
        self._ended = True

    @property
    def game(self) -> Game:
        """The game being played, for its views and its record. Make moves with `step` only."""
        if self._game is None:
            raise GameError("no game has been dealt; call reset() first")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal, and let the bots play up to the learner's first move. It takes no `options`."""
        refuse_options(options or ())
        super().reset(seed=seed)
        for _ in range(MAX_DEALS):
            which_seat, deal, *seeds = self.np_random.integers(2**63, size=2 + len(self._opponents)).tolist()
            self.seat = self._seats[which_seat % len(self._seats)]
            self._game = Game(self.encoding._setup, deal)
            self._bots = [(bot.name, bot.make(seed)) for bot, seed in zip(self._opponents, seeds, strict=True)]
            self._let_bots_play()
            if not self._ended:
                return self._observed()
        raise OptionError(f"{MAX_DEALS} games ended before the learner's first move; raise max_moves, or add cards")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Act, then let the bots play up to the learner's next move. An action that is masked out loses the game."""
        game = self.game
        if self._ended:
            raise GameError("the episode is over; call reset()")
        code = self.encoding._code(self.seat, action)
        illegal = code not in position_of(game).legal_moves()
        if illegal:
            self._ended = True
        else:
            play_legal(game, code)
            self._let_bots_play()
        terminated = illegal or game.seat is None
        reward = least_reward(self.encoding._setup) if illegal else rewards(position_of(game))[self.seat]
        observation, info = self._observed()
        return observation, reward, terminated, self._ended and not terminated, info | {"illegal": illegal}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib's MaskablePPO asks for it."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        """The table as the learner sees it."""
        return rendering.render(self.game.view(self.seat), self.render_mode)

    def _let_bots_play(self) -> None:
        game = self.game
        self._ended = True  # and so it stays if a bot fails
        while (seat := game.seat) is not None and len(game.steps) < self.max_moves:
            if seat == self.seat:
                self._ended = False
                return
            name, bot = self._bots[(seat - self.seat) % game.players - 1]
            game.play(ask(bot, name, game.view(seat), None))

    def _mask(self) -> Mask:
        position = position_of(self.game)
        return self.encoding._mask(self.seat, () if self._ended else position.legal_moves())

    def _observed(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = self.encoding._observation_in(position_of(self.game), self.seat)
        return observation, {"action_mask": self._mask(), "seat": self.seat}


for _name in catalog.NAMES:
    gymnasium.register(f"rainbowcards/{_name.title()}-v0", f"{__name__}:Environment", kwargs={"game": _name})
    # Ids of their own, since `make_vec` refuses `wrappers` for an id that has a vector entry point.
    gymnasium.register(
        f"rainbowcards/{_name.title()}Batch-v0",
        f"{__name__}:Environment",
        vector_entry_point=f"{__name__}_vector:VectorEnvironment",
        kwargs={"game": _name},
    )
