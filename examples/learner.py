"""A bot that learns Jellyfish in the Gymnasium environment, by an actor-critic method, with NumPy alone.

`python learner.py` trains it, saves its weights in the current folder, and measures it on games that it has not seen.
From that folder it can then be entered anywhere as `learner:Learner`.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

import rainbowcards as rc
from rainbowcards.envs import Encoding

WEIGHTS = Path("jellyfish-weights.json")
ACTOR_RATE, CRITIC_RATE, TRACE = 0.25, 0.02, 0.6


class Policy:
    """Each action is described by a few facts. It has a weight for each fact, and likes an action by their sum."""

    def __init__(self, encoding: Encoding, weights: dict[str, float]) -> None:
        self.encoding, self.weights = encoding, defaultdict(float, weights)
        colours = encoding.axes["runs"][1]
        self.shows = np.array([[colour in card for colour in colours] for card in encoding.cards], np.float32)

    def facts(self, observation: np.ndarray, actions: np.ndarray) -> tuple[str, list[list[str]]]:
        """How the game stands, and the facts of each action. They speak of runs, so they hold for every colour."""
        seen = self.encoding.split(observation)
        mine, theirs = seen["runs"][:2].astype(int).tolist()
        in_hand = (seen["hand"] @ self.shows).astype(int).tolist()
        in_their_hand = (seen["remembered"][0] @ self.shows).astype(int).tolist()
        my_best, their_best, their_colour = max(mine), max(theirs), theirs.index(max(theirs))
        described = []
        for action in actions:
            verb, _, card = self.encoding.actions[action].partition(" ")
            if card not in self.encoding.cards:
                described.append([f"{verb} {card} against {their_best}, they hold {in_their_hand[their_colour]}"])
                continue
            colours = self.shows[self.encoding.cards.index(card)].nonzero()[0].tolist()
            worse, better = sorted(colours, key=lambda colour: (mine[colour], in_hand[colour]))
            encounter, helps_them = card.partition("+")[2] or "plain", max(theirs[colour] for colour in colours)
            described.append([
                f"{verb} extends my {mine[better]} of {my_best}",
                f"{verb} also extends my {mine[worse]}",
                f"{verb} extends my {mine[better]}, {in_hand[better]} such in hand",
                f"{verb} extends their {helps_them} of {their_best}",
                f"{verb} extends their {helps_them}, {in_hand[their_colour]} of their colour in hand",
                f"{verb} {encounter} against {their_best}, extending my best: {mine[better] == my_best}",
                f"{verb} {encounter}, extending their best: {helps_them == their_best}",
            ])  # fmt: skip
        return f"{verb} {my_best} {their_best} {min(in_hand[mine.index(my_best)], 2)}", described

    def scores(self, described: list[list[str]]) -> np.ndarray:
        return np.array([sum(self.weights[fact] for fact in facts) for facts in described])


def train(games: int, seed: int) -> dict[str, float]:
    import gymnasium  # only training needs it

    env = gymnasium.make("rainbowcards.envs.gymnasium:rainbowcards/Jellyfish-v0", opponents="medium")
    policy, values, random = Policy(env.unwrapped.encoding, {}), defaultdict(float), np.random.default_rng(seed)
    for number in range(games):
        observation, info = env.reset(seed=None if number else seed)
        decisions, ended = [], False
        while not ended:
            actions = info["action_mask"].nonzero()[0]
            standing, described = policy.facts(observation, actions)
            scores = policy.scores(described)
            odds = np.exp(scores - scores.max())
            chosen = np.argmax(scores + random.gumbel(size=len(scores)))  # a draw with those odds
            decisions.append((standing, described, odds / odds.sum(), chosen))
            observation, reward, terminated, truncated, info = env.step(actions[chosen])
            ended = terminated or truncated

        # From the last decision back: do more of whatever turned out better than the critic expected.
        outlook, rate = reward, ACTOR_RATE * (1 - number / games)
        for standing, described, chances, chosen in reversed(decisions):
            surprise = outlook - values[standing]
            for index, (facts, chance) in enumerate(zip(described, chances.tolist(), strict=True)):
                for fact in facts:
                    policy.weights[fact] += rate * surprise * (int(index == chosen) - chance)
            values[standing] += CRITIC_RATE * surprise
            outlook = TRACE * outlook + (1 - TRACE) * values[standing]
    return policy.weights


class Learner:
    """The trained policy as a bot, which always takes the action that it likes best."""

    def __init__(self) -> None:
        self.weights, self.policy = json.loads(WEIGHTS.read_text()), None

    def choose(self, view: rc.View) -> rc.Move:
        self.policy = self.policy or Policy(Encoding(view.game, deck=view.deck, **view.options), self.weights)
        encoding = self.policy.encoding
        actions = encoding.mask(view).nonzero()[0]
        _, described = self.policy.facts(encoding.observe(view), actions)
        return encoding.move(view, actions[self.policy.scores(described).argmax()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000, help="to learn from")
    parser.add_argument("--trials", type=int, default=4000, help="games to measure with, against each level")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    print(f"learning from {arguments.games:,} games against medium", flush=True)
    WEIGHTS.write_text(json.dumps(train(arguments.games, arguments.seed), indent=1, sort_keys=True))
    print(f"saved {WEIGHTS} after {time.process_time():.0f} s of CPU time")
    for level in ("random", "medium"):
        result = rc.simulate(
            "jellyfish", bots=[Learner, level], rotate=True, games=arguments.trials, seed=arguments.seed + 1000
        )
        share = result.wins_by_bot[0] / result.games
        margin = 1.96 * np.sqrt(share * (1 - share) / result.games)
        print(f"against {level}: won {share:.1%} ± {margin:.1%} (95%) of {result.games:,} games")


if __name__ == "__main__":
    main()
