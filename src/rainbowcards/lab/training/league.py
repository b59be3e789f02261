"""Who the learner plays, and for how long."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rainbowcards.bots.levels import Level
from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.position import copy_of
from rainbowcards.engine.state import MAX_LEGAL_MOVES
from rainbowcards.engine.structs import Singles
from rainbowcards.games import catalog
from rainbowcards.lab.training.learning import Learner, fresh_weights
from rainbowcards.lab.training.self_play import LEARNER, Choices, game_player

CHOICES_A_BATCH = 32_768
ROOM_FOR_A_GAME = 4096  # choices
BATCHES_OF_IMITATION = 4  # of `medium`, since random moves hardly ever finish a game
EARLIER_SELVES = 12
REPORTS = 12

# Each is the first value, and the last.
RATE = (8e-4, 5e-5)
ENTROPY = (0.0008, 0.0002)
FORESIGHT = 0.8

ITSELF, EARLIER = "itself", "earlier"
LEAGUE: Sequence[str | Level] = (*[ITSELF] * 4, EARLIER, *[Level.MEDIUM] * 6, *[Level.RASCAL] * 5)


@dataclass(frozen=True)
class Training:
    game: str
    seconds: float  # of processor time
    seed: int
    start: Singles | None = None
    against: Level | None = None
    """For a best response: two players and the usual options, and nothing counts but winning."""

    def run(self, report: Callable[[str, Singles], None]) -> Singles:
        parts, random = catalog.parts(self.game), np.random.default_rng(self.seed)
        policy, play_game = parts.tactics().policy, game_player(self.game)
        assert policy is not None
        setups = [catalog.setup(self.game, options) for options in (policy.options if self.against is None else [{}])]
        usual = {each for each in setups if each.options == each.rules.checked_options({"players": each.players})}
        league = np.tile(fresh_weights(random) if self.start is None else self.start, (1 + EARLIER_SELVES, 1))
        learner, choices = Learner(league[LEARNER], random), Choices.room_for(CHOICES_A_BATCH + ROOM_FOR_A_GAME)
        room = parts.tactics().evaluation.scratch(), np.zeros(MAX_LEGAL_MOVES, np.int16), new_generator(self.seed)
        costs, results = self.against is None, defaultdict[str, list[tuple[float, float]]](list)

        batches, reports, done, began = 0, 0, 0.0, time.process_time()
        while done < 1:
            imitates, noted = self.start is None and batches < BATCHES_OF_IMITATION, 0
            while noted < CHOICES_A_BATCH:
                setup = setups[random.integers(len(setups))]
                rival = LEAGUE[int(random.integers(len(LEAGUE)))] if self.against is None else self.against
                players = np.full(setup.players, _player(rival, random))
                players[seat := random.integers(setup.players)] = LEARNER
                states, knowledge = copy_of(setup.state), copy_of(setup.knowledge[: setup.players])
                noted, turns = play_game(states, knowledge, *room, league, players, imitates, costs, choices, noted)
                if setup in usual:
                    name = f"{setup.players - 1} {rival.name.lower() if isinstance(rival, Level) else rival}"
                    results[name].append((states[0].winners[seat], turns / setup.players))
            rate, entropy = (first + (last - first) * done for first, last in (RATE, ENTROPY))
            is_critic_new = self.start is not None and batches < BATCHES_OF_IMITATION
            learner.learn(
                choices,
                noted,
                rate=rate,
                entropy=entropy,
                foresight=FORESIGHT,
                imitates=imitates,
                only_judge=is_critic_new,
            )
            if batches == 0:  # it compiled
                began = time.process_time()
            batches, done = batches + 1, (time.process_time() - began) / self.seconds
            if batches % 20 == BATCHES_OF_IMITATION:
                league[1 + random.integers(EARLIER_SELVES) if batches > 20 else slice(1, None)] = league[LEARNER]
            if done * REPORTS >= reports + 1:
                reports += 1
                report(f"{min(done, 1):.0%}, {batches} batches: {_summary(results)}", league[LEARNER])
                results.clear()
        weights: Singles = league[LEARNER]
        return weights


def _player(rival: str | Level, random: np.random.Generator) -> int:
    if isinstance(rival, Level):
        return -1 - rival
    return LEARNER if rival == ITSELF else 1 + int(random.integers(EARLIER_SELVES))


def _summary(results: dict[str, list[tuple[float, float]]]) -> str:
    """Against each, the share of games won, and in brackets the turns a player at p95."""
    columns = ((name, np.array(games)) for name, games in sorted(results.items()))
    return "; ".join(
        f"{name} {games[:, 0].mean():.0%} ({np.quantile(games[:, 1], 0.95):.0f})" for name, games in columns
    )
