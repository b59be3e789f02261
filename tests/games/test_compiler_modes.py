"""Compiled code overflows and overruns silently, so the games are played again in the two modes that would notice."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("setting", "files"),
    [
        ("NUMBA_DISABLE_JIT", ["test_conformance.py"]),
        ("NUMBA_BOUNDSCHECK", ["test_conformance.py", "test_extreme_decks.py"]),
    ],
)
def test_the_rules_hold_with(setting, files):
    here = Path(__file__).parent
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-x", "-p", "no:cacheprovider", *(here / file for file in files)],
        env=os.environ | {"NUMBA_DISABLE_JIT": "0", "PYTEST_ADDOPTS": ""} | {setting: "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
