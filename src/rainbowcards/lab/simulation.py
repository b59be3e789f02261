"""`simulate`, and its result."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from numbers import Real
from typing import Any

from rainbowcards.bots.named_bots import AnyBot
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.record import Record
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.experiment import Experiment, experiment
from rainbowcards.lab.intervals import percent, share
from rainbowcards.lab.playing import StopFlag, play_in_python
from rainbowcards.lab.running import Runner, StoppedEarly
from rainbowcards.lab.tally import WHOLE_WIN, Measure, Tally, unit


class Simulation:
    """The result of `simulate`. It prints as a short table."""

    def __init__(self, experiment: Experiment, tally: Tally) -> None:
        self._experiment = experiment
        self._tally = tally

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was picked."""
        return self._experiment.seed

    @property
    def games(self) -> int:
        """How many games were played, finished or not."""
        return self._tally.games

    @property
    def unfinished(self) -> int:
        """How many games were stopped at `max_moves`. Nobody wins those."""
        return self._tally["unfinished"].total

    @property
    def moves(self) -> int:
        """How many moves were made in all games together. Chance outcomes are not moves."""
        return self._tally["moves"].total

    @property
    def wins_by_seat(self) -> list[float]:
        """How many games each seat won. A shared win is split."""
        return [self._won(measure) for measure in self._seats()]

    @property
    def wins_by_bot(self) -> list[float]:
        """How many games each of `bots` won, wherever it sat. Without `rotate`, this is `wins_by_seat`."""
        return [self._won(Measure("bot", bot)) for bot in range(self._experiment.players)]

    @property
    def team_wins(self) -> int | None:
        """How many games all seats won together; None if they play against each other."""
        return self._tally["team"].total if self._experiment.setup.is_cooperative else None

    def turns_a_player(self, quantile: float = 0.5) -> float:
        """The length that this share of the games does not exceed. An unfinished game counts as far as it got."""
        if not isinstance(quantile, Real) or not 0 <= quantile <= 1:
            raise OptionError(f"a quantile is a number from 0 to 1, such as 0.95, not {quoted(quantile)}")
        return self._tally.ranked_length(ceil(round(quantile * self.games, 6))) / self._experiment.players

    def record(self, number: int) -> Record:
        """The record of one of the games, counted from 0. It is played again, through the Python interface."""
        if not isinstance(number, int) or not 0 <= number < self.games:
            raise OptionError(f"there is no game {quoted(number)}; the {self.games} games are numbered from 0")
        return play_in_python(self._experiment, number, StopFlag())[0].record()

    def to_dict(self) -> dict[str, Any]:
        """The settings and the result, ready for JSON."""
        return self._experiment.to_dict() | {
            "games": self.games,
            "unfinished": self.unfinished,
            "moves": self.moves,
            "wins_by_seat": self.wins_by_seat,
            "wins_by_bot": self.wins_by_bot,
            **({} if self.team_wins is None else {"team_wins": self.team_wins}),
            "turns_a_player": {"median": self.turns_a_player(), "p95": self.turns_a_player(0.95)},
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Simulation) and (self.to_dict(), self._tally) == (other.to_dict(), other._tally)

    def __repr__(self) -> str:
        plan = self._experiment
        lines = [
            f"{plan.game}, {plan.players} players, seed {self.seed}",
            f"Games: {self.games:,}, of which unfinished: {self.unfinished:,}. Moves: {self.moves:,}.",
        ]
        if self.games:
            median, long = (f"{self.turns_a_player(quantile):,.1f}" for quantile in (0.5, 0.95))
            floor = " (unfinished games count as far as they got)" if self.unfinished else ""
            lines.append(f"Turns a player: {median} at the median, {long} at p95{floor}.")
        if self.games > self.unfinished:
            lines += ["", "Wins, as a share of finished games (95% interval)", *self._wins()]
        elif self.games:
            lines.append(f"No game ended within {plan.max_moves:,} moves.")
        return "\n".join(lines)

    def _won(self, measure: Measure) -> float:
        team_wins = self.team_wins
        return self._tally[measure].total / WHOLE_WIN if team_wins is None else team_wins / self._experiment.players

    def _seats(self) -> list[Measure]:
        first, players = self._experiment.options["first"], self._experiment.players
        return [Measure("seat", (seat - first) % players) for seat in range(players)]

    def _wins(self) -> list[str]:
        plan = self._experiment
        rows = [
            (f"seat {seat}" if plan.rotate else f"seat {seat}, {plan.bots[seat].name}", measure)
            for seat, measure in enumerate(self._seats())
        ]
        if plan.rotate:
            rows += [(f"bot {index}, {bot.name}", Measure("bot", index)) for index, bot in enumerate(plan.bots)]
        if plan.setup.is_cooperative:
            rows = [(f"the team of {', '.join(bot.name for bot in plan.bots)}", Measure("team"))]
        width = max(len(label) for label, _ in rows)
        shares = ((label, share(self._tally[measure], unit(plan, measure))) for label, measure in rows)
        return [
            f"  {label:{width}}  {percent(won.value):>6}  ({percent(won.low)} to {percent(won.high)})"
            for label, won in shares
        ]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C in the lab. `result` is that of the first games, as if only so many had been asked for."""

    def __init__(self, result: Any) -> None:
        super().__init__(result)
        self.result = result


def simulate(
    game: str,
    players: int = 2,
    *,
    bots: AnyBot | Sequence[AnyBot] = "medium",
    games: int = 1000,
    seed: int | None = None,
    rotate: bool = False,
    deck: Mapping[str, int] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Simulation:
    """Let bots play many games. One seed gives one result, however the work is shared out.

    `bots` is one bot for all seats, or one for each: a level, `"module:name"`, a bot, or a class of bot.
    With `rotate`, they move on one seat after each game. A game is stopped as unfinished after `max_moves`.
    Levels play on all cores unless `workers` says otherwise, or on the Dask cluster whose address is `scheduler`.
    `progress` is called with the number of games that have just been played. The other options are the game's.

    Ctrl-C raises a `KeyboardInterrupt` whose `result` has the games so far.
    """
    plan = experiment(
        game, {"players": players, **options}, deck=deck, bots=bots, rotate=rotate, seed=seed, max_moves=max_moves
    )
    return simulated(plan, games, Runner(workers, scheduler, progress))


def simulated(plan: Experiment, games: int, runner: Runner) -> Simulation:
    try:
        return Simulation(plan, *runner.run([plan], games))
    except StoppedEarly as stop:
        raise Interrupted(Simulation(plan, *stop.tallies)) from None
