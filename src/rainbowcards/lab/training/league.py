"""Playing a league's matches and learning from them, by turns, until the time is up."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.position import copy_of
from rainbowcards.engine.structs import Singles
from rainbowcards.games import catalog
from rainbowcards.lab.training.learning import Learner, fresh_weights
from rainbowcards.lab.training.self_play import EXPLOITER, LEARNER, Match, Samples, match_player
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.policy import League, Learned, Rival
from rainbowcards.parts.bots.ratings import Floats

SAMPLES_A_BATCH = 32_768
SAMPLES_A_MATCH = 512
ROOM_FOR_A_GAME = 4096  # samples
BATCHES_OF_IMITATION = 12  # of `medium`, since random moves hardly ever finish a game
REPORTS = 12
FIRST_RATE, LAST_RATE = 6e-4, 2e-5


@dataclass(frozen=True)
class Training:
    game: str
    table_size: str
    seconds: float  # of processor time
    seed: int
    start: Singles | None = None
    against: Level | None = None
    """For a best response: the league's usual options, and nothing counts but winning."""

    def run(self, report: Callable[[str, Singles], None]) -> None:
        """`report` gets a line and the weights so far, now and then and at the end."""
        tactics, random = catalog.parts(self.game).tactics(), np.random.default_rng(self.seed)
        assert tactics.policy is not None
        league, trained = tactics.policy.leagues[self.table_size], LEARNER
        if self.against is not None:
            league, trained = League(league.options[:1], [Rival(self.against, 1)]), EXPLOITER
        setups = [catalog.setup(self.game, options) for options in league.options]
        usual = {each for each in setups if each.options == each.rules.checked_options({"players": each.players})}
        usual |= {each for each in setups if each.options == setups[0].options}
        rivals = [rival for rival in league.rivals for _ in range(rival.share)]
        weights = np.tile(fresh_weights(random) if self.start is None else self.start, (2, 1))
        learners, samples = [Learner(row) for row in weights], Samples.room_for(SAMPLES_A_BATCH + ROOM_FOR_A_GAME)
        play_match, room = match_player(self.game), (tactics.evaluation.scratch(), new_generator(self.seed))
        results = defaultdict[str, list[Floats]](list)

        batches, reports, done, began = 0, 0, 0.0, time.process_time()
        while done < 1:
            imitates, filled = self.start is None and batches < BATCHES_OF_IMITATION, 0
            while filled < SAMPLES_A_BATCH:
                setup, rival = setups[random.integers(len(setups))], rivals[random.integers(len(rivals))]
                match = Match(trained, _player(rival.kind), rival.length_penalty, imitates)
                start = copy_of(setup.state), copy_of(setup.knowledge[: setup.players])
                games, wanted = np.zeros((SAMPLES_A_MATCH, 3)), min(filled + SAMPLES_A_MATCH, SAMPLES_A_BATCH)
                filled, played = play_match(*start, *room, weights, match, samples, filled, wanted, games)
                if setup in usual:
                    results[f"vs {setup.players - 1} {rival.kind.name.lower()}"].append(games[:played])
            for player, learner in enumerate(learners):
                order = random.permutation(np.flatnonzero(samples.players[:filled] == player))
                learner.learn(samples.inputs, samples.targets, order, FIRST_RATE + (LAST_RATE - FIRST_RATE) * done)
            if batches == 0:  # it compiled
                began = time.process_time()
            batches, done = batches + 1, (time.process_time() - began) / self.seconds
            if done * REPORTS >= reports + 1:
                reports += 1
                report(f"{min(done, 1):.0%}, {batches} batches: {_summary(results)}", weights[trained])
                results.clear()


def _player(kind: Level | Learned) -> int:
    return -1 - kind if isinstance(kind, Level) else LEARNER if kind == Learned.ITSELF else EXPLOITER


def _summary(results: dict[str, list[Floats]]) -> str:
    columns = ((name, np.concatenate(games).T) for name, games in sorted(results.items()))
    return "; ".join(
        f"{name} {won.mean():.0%}:{lost.mean():.0%} ({np.quantile(rounds, 0.95):.0f})"
        for name, (won, lost, rounds) in columns
    )
