"""Jellyfish together: the air at which a beginner with helpers wins as often as each of the set-up's depths says.

    python benchmarks/depths.py            # check the depths for the commonest goals, on other games
    python benchmarks/depths.py --write    # measure all goals, and rewrite depths.csv

The beginner has the lowest goal, every other seat is a helper, and each seat starts as often as the others.
"""

import sys
from functools import cache
from itertools import combinations_with_replacement

import rainbowcards as rc
from rainbowcards.games.jellyfish.page.depths import AIR_FILE, DEPTHS, air_for
from rainbowcards.games.jellyfish.rules.rules import AIRS, GOAL_TOGETHER, HOUSE_GOALS, USUAL_AIR
from rainbowcards.parts.bots.levels import LEVELS

GAMES = 2400  # which two, three and four seats can each start equally often
PLAYERS = (2, 3, 4)


@cache
def wins(goals: tuple[int, ...], air: int, helper: str = "easy", seed: int = 0) -> float:
    """In a hundred."""
    seats = len(goals)
    settings = {"variant": "together", "goal": goals, "air": air, "games": GAMES // seats, "workers": 1}
    bots = ["beginner", *[helper] * (seats - 1)]
    played = (rc.simulate("jellyfish", seats, bots=bots, first=n, seed=seed + n, **settings) for n in range(seats))
    return 100 * sum(each.team_wins for each in played) / GAMES


def nearest_air(goals: tuple[int, ...], target: int) -> int:
    """If the deck runs out too often for any air to reach the target, the most."""
    low, high = AIRS[0], AIRS[-1]
    if wins(goals, high) < target:
        return high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if wins(goals, middle) >= target else (middle, high)
    return min((high, low), key=lambda air: abs(wins(goals, air) - target))


def write() -> None:
    targets = [depth.wins for depth in DEPTHS]
    lines = [",".join(["goals", *(f"{what} for {target}" for what in ("air", "wins") for target in targets)])]
    for goals in (goals for seats in PLAYERS for goals in combinations_with_replacement(HOUSE_GOALS, seats)):
        airs = [nearest_air(goals, target) for target in targets]
        lines.append(",".join([" ".join(map(str, goals)), *map(str, airs), *(f"{wins(goals, a):.0f}" for a in airs)]))
    AIR_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def check() -> None:
    for seats in PLAYERS:
        for lowest in (GOAL_TOGETHER, GOAL_TOGETHER - 1):
            goals = (lowest, *[GOAL_TOGETHER] * (seats - 1))
            airs = [air_for(goals, depth) for depth in range(len(DEPTHS))]
            print(f"goals {goals}:", ", ".join(f"air {air} wins {wins(goals, air, seed=100):.0f}" for air in airs))
    for seats in PLAYERS:
        won = (f"{level} {wins((GOAL_TOGETHER,) * seats, USUAL_AIR, level, 100):.1f}" for level in LEVELS)
        print(f"{seats} players at air {USUAL_AIR}, with:", ", ".join(won))


if __name__ == "__main__":
    if "--write" in sys.argv:
        write()
    check()
