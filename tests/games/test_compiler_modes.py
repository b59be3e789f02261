"""Compiled code overflows and overruns silently, so the games are played again in the two modes that would notice."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rainbowcards.games.catalog import NAMES

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parent.parent


def run_again(settings, *arguments):
    """An error that cannot be raised out of compiled code fails too."""
    strict = ["-W", "error::pytest.PytestUnraisableExceptionWarning", "-W", "error::RuntimeWarning"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-x", "-p", "no:cacheprovider", *strict, *arguments],
        cwd=TESTS,
        env=os.environ | {"NUMBA_DISABLE_JIT": "0", "PYTEST_ADDOPTS": ""} | settings,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_rules_hold_uncompiled():
    run_again({"NUMBA_DISABLE_JIT": "1"}, "games/test_conformance.py", "-k", "jellyfish-1 or rainbow-1 or goal-2")


@pytest.mark.first
@pytest.mark.parametrize("game", NAMES)
def test_the_rules_the_bots_and_the_labs_loop_stay_in_bounds(game):
    """Not optimising shortens the compiling, which is most of this test."""
    run_again(
        {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"},
        *("-k", game),
        "games/test_conformance.py",
        "games/test_extreme_decks.py",
        "bots/test_every_level.py::test_every_move_is_legal_with_any_options_and_deck",
        "bots/test_every_level.py::test_the_extreme_decks_get_legal_moves",
    )
