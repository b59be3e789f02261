"""One seed gives what it gave in the first release. `python tests/test_released_results.py` prints the digests."""

import hashlib
import json
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.envs import Encoding

SEEDS = {"random": 0, "medium": 2}  # the other levels may learn to choose better
SETUPS = {
    "jellyfish": ("jellyfish", {"players": 2}),
    "professor": ("jellyfish", {"players": 4, "variant": "professor", "first": 1}),
    "rainbow": ("rainbow", {"players": 2}),
    "easy-rain": ("rainbow", {"players": 3, "rainbows": 4, "open_discard": False, "first": 2}),
    "hard-rain": ("rainbow", {"players": 4, "rainbows": 5, "rain": "hard", "first": 1}),
}
RAINY = {f"{shape}-{number}": 2 for shape in ("circle", "square") for number in range(1, 8)} | {"sun": 6, "rain": 6}
SETUPS["rainy-deck"] = ("rainbow", {"players": 3, "rain": "hard", "deck": RAINY})


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def as_released(view):
    """Without the fields that the board has gained."""
    gained = {"goals"} if view["game"] == "jellyfish" else {"goal", "goals"}
    return view | {"board": {name: value for name, value in view["board"].items() if name not in gained}}


def results(name, options):
    encoding, found = Encoding(name, **options), {}
    for level, seed in SEEDS.items():
        game, bot, views, observations = rc.new_game(name, seed=seed, **options), rc.make_bot(level, seed), [], []
        while game.seat is not None and len(game.steps) < 120:
            game.play(bot.choose(game.view(game.seat)))
            view = game.view(len(game.steps) % game.players)
            views.append(as_released(view.to_dict(since=game.steps[-1].events_before)))
            observations.append([encoding.observe(view).tolist(), encoding.mask(view).tolist()])
        simulation = rc.simulate(name, bots=level, games=200, seed=seed, max_moves=400, workers=1, **options)
        found[level] = {
            "record": digest([game.record().chance, game.record().moves]),
            "views": digest(views),
            "observations": digest([encoding.actions, encoding.high.tolist(), observations]),
            "simulation": digest(simulation.to_dict()),
        }
    return found


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
def test_deals_moves_views_observations_and_simulations_are_as_released(setup):
    released = json.loads(Path(__file__).with_name("released_results.json").read_text(encoding="utf-8"))
    assert results(*SETUPS[setup]) == released[setup]


if __name__ == "__main__":
    print(json.dumps({setup: results(*SETUPS[setup]) for setup in SETUPS}, indent=1))
