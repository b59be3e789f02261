"""Both games for OpenSpiel. Importing this registers `rainbowcards_jellyfish` and `rainbowcards_rainbow`."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np

from rainbowcards.engine.errors import ChanceError, DeckError, GameError, IllegalMoveError, OptionError, quoted
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.notation import Event
from rainbowcards.engine.position import Position
from rainbowcards.engine.sampling import sample_position
from rainbowcards.engine.state import CHANCE, MAX_HAND, NO_CARD, OVER
from rainbowcards.engine.view import View
from rainbowcards.envs.encoding import Encoding
from rainbowcards.envs.ending import DEFAULT_MAX_MOVES, checked_cap, least_reward, rewards
from rainbowcards.envs.extra import needing_extra
from rainbowcards.games import catalog

with needing_extra():
    import pyspiel

__all__ = ["Game", "State"]

PREFIX = "rainbowcards_"
BUILT_IN = "built-in"
USUAL = "usual"
NOT_GIVEN = -1  # for a house rule, since every parameter needs a default of its own type
CHANCE_PLAYER = int(pyspiel.PlayerId.CHANCE)
TERMINAL_PLAYER = int(pyspiel.PlayerId.TERMINAL)


class Game(pyspiel.Game):  # type: ignore[misc]
    """Get one from `pyspiel.load_game`. Its parameters are the game's options, `max_moves` and `deck`."""

    _name: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        defaults = _game_type(self._name).parameter_specification
        params = {**defaults, **(params or {})}
        params = {name: value for name, value in params.items() if not value == defaults.get(name) == NOT_GIVEN}
        if str(params.get("goal")).isdecimal():  # OpenSpiel would read it back from the game's string as no text
            params["goal"] = f"{params['goal']};"
        options = dict(params)
        max_moves = checked_cap(options.pop("max_moves"))
        encoding = _encoding(self._name, **options)
        setup = encoding._setup
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(setup.rules.notation.cards),
            num_players=setup.players,
            min_utility=least_reward(setup),
            max_utility=1.0,
            utility_sum=None if setup.is_cooperative else 0.0,
            max_game_length=max_moves,
        )
        super().__init__(_game_type(self._name, setup.is_cooperative), info, params)
        self.encoding = encoding
        """What the observation tensors and the players' actions mean."""

    def new_initial_state(self) -> "State":
        """The chance node before the first card is dealt."""
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        """The deal, and after each move at most a card from the deck and one from each other hand."""
        return int(self.num_players() * (MAX_HAND + self.max_game_length()))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | None":
        """An observer for one player or for the public, with or without perfect recall. Of any other kind, None."""
        if params:
            raise OptionError(f"an observer takes no parameters, not {quoted(params)}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        return _Observer(self.encoding, kind.perfect_recall, kind.private_info != pyspiel.PrivateInfoType.NONE)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (str(self),)


class State(pyspiel.State):  # type: ignore[misc]
    """A position with all its secrets. A chance outcome is a kind of card."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # OpenSpiel clones a state by deep copies of its attributes, and serialises it by pickling them.
        self._encoding = game.encoding
        self._position = Position(game.encoding._setup)
        self._moves_left: int = game.max_game_length()

    def view(self, player: int | None) -> View:
        """What a player may see, or for None an onlooker, so that any bot can choose here."""
        return self._position.view(None if player is None else self._checked(player))

    def current_player(self) -> int:
        """The seat that must move, or OpenSpiel's number for chance or for the end."""
        seat = self._position.seat
        if seat == OVER or not self._moves_left:
            return TERMINAL_PLAYER
        return CHANCE_PLAYER if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        """Whether the game has ended, or has had its `max_moves`."""
        return self._position.seat == OVER or not self._moves_left

    def returns(self) -> list[float]:
        """Zeros until the game has ended, and so also for a capped game."""
        return rewards(self._position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each kind of card that chance can take, with its probability."""
        pool = self._position.pool().tolist() if self.current_player() == CHANCE_PLAYER else []
        return [(card, count / len(pool)) for card, count in sorted(Counter(pool).items())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that the player cannot tell from this one, with the unseen cards dealt afresh and no `history()`."""
        if self.current_player() < 0:
            raise GameError("a state can be resampled only when a player is to move")
        world = State(self.get_game())
        world._position = sample_position(self.view(player), new_generator(int(sampler() * 2**53)))
        world._position.log = [
            [kind, actor, target, card if audience >> player & 1 else NO_CARD, audience]
            for kind, actor, target, card, audience in self._position.log
        ]
        world._moves_left = self._moves_left
        return world

    def __str__(self) -> str:
        return "\n\n".join(str(self.view(seat)) for seat in range(self._position.setup.players))

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self._encoding._numbers[player]
        return sorted([numbers[code] for code in self._position.legal_moves()])

    def _apply_action(self, action: int) -> None:
        player, position = self.current_player(), self._position
        if player == TERMINAL_PLAYER:
            raise IllegalMoveError(f"action {action} cannot be taken, because the game is over")
        if player != CHANCE_PLAYER:
            position.apply_move(self._encoding._legal_code(position, action))
            self._moves_left -= 1
        elif action in (pool := position.pool().tolist()):
            position.apply_chance(pool.index(action))
        else:
            raise ChanceError(f"chance cannot take card {action} here; choose from {sorted(set(pool))}")

    def _action_to_string(self, player: int, action: int) -> str:
        notation = self._position.rules.notation
        if player == CHANCE_PLAYER:
            return self._position.rules.deck_names[action]
        return str(notation.moves[self._encoding._code(self._checked(player), action)])

    def _checked(self, player: int) -> int:
        players = self._position.setup.players
        if player not in range(players):
            raise OptionError(f"there is no player {quoted(player)}; use 0 to {players - 1}")
        return int(player)


class _Observer:
    """Strings for every kind of observation. A tensor is of fixed size, so it cannot give perfect recall."""

    def __init__(self, encoding: Encoding, perfect_recall: bool, private: bool) -> None:
        self._encoding, self._perfect_recall, self._private = encoding, perfect_recall, private
        self.tensor = np.zeros_like(encoding.high) if private and not perfect_recall else None
        self.dict = {} if self.tensor is None else encoding.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding._observation_in(state._position, state._checked(player))

    def string_from(self, state: State, player: int) -> str:
        view = state.view(player if self._private else None)
        return f"{view}\nevents: {', '.join(map(_told, view.events))}" if self._perfect_recall else str(view)


@cache
def _told(event: Event) -> str:
    return " ".join(str(part) for part in (event.seat, event.kind, event.target, event.card) if part is not None)


@lru_cache(maxsize=64)
def _encoding(name: str, deck: str, goal: str = USUAL, **options: Any) -> Encoding:
    """OpenSpiel loads the game anew for each state that it deserialises."""
    if goal != USUAL:
        goals = [int(text) if text.isdecimal() and len(text) < 10 else text for text in goal.replace(";", " ").split()]
        options["goal"] = goals[0] if len(goals) == 1 else goals
    return Encoding(name, deck=None if deck == BUILT_IN else _parsed(deck), **options)


def _parsed(deck: str) -> dict[str, int]:
    """A game's string keeps commas and equals signs for itself, so a deck is `card:count;card:count`."""
    counts: Counter[str] = Counter()
    for item in filter(str.strip, deck.split(";")):
        card, _, count = (text.strip() for text in item.partition(":"))
        if not count.isdecimal() or len(count) > 9:
            raise DeckError(f'{quoted(item)} is not a card and its count; write the deck as "card:7;card:1"')
        counts[card] += int(count)
    return counts


@cache
def _game_type(name: str, is_cooperative: bool = False) -> Any:
    return pyspiel.GameType(
        short_name=PREFIX + name,
        long_name=f"rainbowcards: {name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.IDENTICAL if is_cooperative else pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            **catalog.ruleset(name).checked_options({}),
            "max_moves": DEFAULT_MAX_MOVES,
            "deck": BUILT_IN,
            **({"goal": USUAL} if catalog.ruleset(name).goals else {}),
            **{option.name: NOT_GIVEN for option in catalog.ruleset(name).house_options},
        },
    )


def _loaded(description: str) -> Any:
    return pyspiel.load_game(description)


for _name in catalog.NAMES:
    # A class, not a function: OpenSpiel lets go of it after Python has shut down, and freeing a function then crashes.
    pyspiel.register_game(_game_type(_name), type(f"{_name.title()}Game", (Game,), {"_name": _name}))
