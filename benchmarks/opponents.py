"""The opponents in `strength.py` that are not built in."""

import io
import os
import random
import subprocess
import sys
import tarfile
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np
from platformdirs import user_cache_path

import rainbowcards as rc
from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.view import numbers_of
from rainbowcards.games import catalog
from rainbowcards.parts.bots.network import load_weights, rate_by_network

FIRST_RELEASE = "d69c6fe"
FOLDER = user_cache_path("rainbowcards") / "benchmarks"


@cache
def first_release() -> ModuleType:
    """The package as git has it, under another name, so that it can be imported beside today's."""
    package = FOLDER / "first_release"
    if not (package / "__init__.py").exists():
        command = ["git", "archive", f"{FIRST_RELEASE}:src/rainbowcards"]
        archive = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(package, filter="data")
        for source in package.rglob("*.py"):
            source.write_text(source.read_text("utf-8").replace("rainbowcards", "first_release"), "utf-8")
    sys.path.append(os.fspath(FOLDER))
    return import_module("first_release")


def against_first_release(name: str, players: int, number: int, seed: int) -> float:
    """One game of today's `expert` against the first release's, each in its own rules. Returns its share of the win."""
    old, seat, seed = first_release(), number % players, seed * 1_000_000 + number
    ours, theirs = rc.new_game(name, players, seed=seed), old.new_game(name, players, seed=seed)
    new_expert, old_expert = rc.make_bot("expert", -seed), old.make_bot("expert", -seed)
    while ours.seat is not None:
        game, bot = (ours, new_expert) if ours.seat == seat else (theirs, old_expert)
        moves = game.legal_moves()
        move = str(moves[0] if len(moves) == 1 else bot.choose(game.view(game.seat)))
        ours.play(move)
        theirs.play(move)
    assert ours.winners == theirs.winners
    return (seat in ours.winners) / len(ours.winners)


def shape_of(card: str | None) -> str | None:
    return card.partition("-")[0] if card and "-" in card else None


class Waiter:
    """Collects one shape, keeps back one card of the opponent's, and steals what it needs until round 50."""

    def __init__(self, seed: int | None = None) -> None:
        self.random, self.seen, self.signs = random.Random(seed), 0, Counter[str | None]()

    def choose(self, view: rc.View) -> rc.Move:
        for event in view.events_since(self.seen):
            if event.seat != view.seat and event.kind in ("take", "discard", "give"):
                self.signs[shape_of(event.card)] += 2 if event.kind == "take" else -1
        self.seen = view.event_count
        known = [card for seat, cards in enumerate(view.remembered) if seat != view.seat for card in cards]
        mine, signs = view.board.best_shape, self.signs + Counter(map(shape_of, known))
        theirs = max((shape for shape in signs if shape not in (None, mine)), key=signs.__getitem__, default="")
        counts = Counter(map(shape_of, view.hand))

        def worth(card: str, held: int = 0) -> float:
            shape = shape_of(card)
            if shape == mine:
                return 10 if counts[mine] + held < 7 else 30
            return (
                15 if shape == theirs and counts[shape] + held == 1 else 1.5 if shape is None else counts[shape] + held
            )

        def liking(move: rc.Move) -> float:
            if move.verb == "take":
                return 5 if worth(view.board.top_discard, 1) >= 10 else -5
            if move.verb == "steal":
                needs = mine in map(shape_of, view.remembered[move.target]) or (
                    counts[mine] >= 5 and self.random.random() < 0.25
                )
                return 3 if needs and view.turns < 50 * view.players else -5
            if move.verb == "shield":
                return worth(view.board.picked) - 5
            return -worth(move.card) if move.card else 0

        return max(view.legal_moves(), key=lambda move: liking(move) + self.random.random() / 2)


class Network:
    """The weights of a best response, from `python -m rainbowcards.lab.training`."""

    def __init__(self, path: Path) -> None:
        self.weights = load_weights(path)

    def choose(self, view: rc.View) -> rc.Move:
        numbers, scratch = numbers_of(view), catalog.parts(view.game).tactics().evaluation.scratch()
        moves = np.array(numbers.moves, np.int16)
        if len(moves) > 1:
            rater(view.game)(self.weights, numbers.known, moves, scratch)
        return view.legal_moves()[scratch[0].ratings[: len(moves)].argmax()]


@cache
def rater(game: str):
    describe = catalog.parts(game).tactics().policy.describe

    def rate(weights, known, moves, scratch):
        describe(known[0], moves, len(moves), scratch[0])
        rate_by_network(weights, scratch[0], len(moves))

    return compiled(rate)
