"""The compile cache: what it is keyed on, and that nothing wrong with it stops a game."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rainbowcards.engine import compiling
from tests.programs import need

pytestmark = pytest.mark.skipif(compiling.status() == "unavailable", reason="nothing is compiled")

WEIGHTS = "BONUS = 1\n"
HELPERS = """
from enum import IntEnum
import numpy as np
from rainbowcards.engine.compiling import jit
import toy_weights

class Colour(IntEnum):
    RED = 10

TABLE = np.array([100, 200])
STEP = 1000

@jit
def score(number):
    return number * STEP + TABLE[1] + Colour.RED.value + toy_weights.BONUS
"""
GAME = """
from rainbowcards.engine.compiling import compiled
from toy_helpers import score

def closing_over(inner, factor):
    def total(number):
        return factor * inner(number)
    return compiled(total)

total = closing_over(score, 1)
"""
FILES = {"toy_weights.py": WEIGHTS, "toy_helpers.py": HELPERS, "toy_game.py": GAME}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RAINBOWCARDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def run(cache, tmp_path, monkeypatch):
    """Import the toy afresh, from a new folder each time. Gives its result, and whether that came from the cache."""

    def run(old="", new=""):
        folder = tmp_path / f"checkout-{len(list(tmp_path.iterdir()))}"
        folder.mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text.replace(old, new), encoding="utf-8")
            monkeypatch.delitem(sys.modules, name.removesuffix(".py"), raising=False)
        monkeypatch.syspath_prepend(folder)
        total = __import__("toy_game").total
        return total(2), bool(total.fastest.stats.cache_hits)

    return run


def test_another_checkout_with_other_comments_shares_the_cache(run):
    assert run() == (2211, False)
    assert run("@jit", "# A remark.\n@jit") == (2211, True)


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("STEP = 1000", "STEP = 2000", 4211),
        ("100, 200", "100, 300", 2311),
        ("RED = 10", "RED = 20", 2221),
        ("BONUS = 1", "BONUS = 2", 2212),
        ("number * STEP", "number + STEP", 1213),
        ("(score, 1)", "(score, 2)", 4422),
    ],
)
@pytest.mark.slow
def test_a_change_to_anything_that_is_compiled_in_is_noticed(run, old, new, result):
    run()
    assert run(old, new) == (result, False)


def flipped(data):
    middle = len(data) // 3
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize("suffix", [".nbi", ".nbc"])
@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[: len(data) // 2], flipped])
@pytest.mark.slow
def test_a_damaged_file_is_compiled_again_and_mended(run, cache, suffix, damage):
    run()
    (file,) = cache.rglob(f"*{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    assert [run(), run()] == [(2211, False), (2211, True)]


def test_a_cache_that_cannot_be_made_is_done_without(run, cache):
    cache.write_text("a file where the folder should be")
    assert run("STEP = 1000", "STEP = 3000") == (6211, False)


def in_another_process(first="", prefix=()):
    """What the toy gives and whether that was cached, and then the result of a function that never was."""
    script = f"""
{first}
import toy_game
double = toy_game.closing_over(toy_game.score, 2)
print(toy_game.total(2), len(toy_game.total.fastest.stats.cache_hits), double(2))
"""
    folder = Path(sys.modules["toy_game"].__file__).parent
    done = subprocess.run([*prefix, sys.executable, "-B", "-c", script], cwd=folder, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it ignores the mode of a folder")
@pytest.mark.slow
def test_a_read_only_cache_is_used_and_the_rest_is_compiled(run, cache):
    run()
    # Permissions bind root only once it has given up its right to override them.
    prefix = [need("setpriv", how="install util-linux"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    paths = [cache, *cache.rglob("*")]
    try:
        for path in paths:
            path.chmod(0o555)
        assert in_another_process(prefix=prefix) == "2211 1 4422\n"
        assert [cache, *cache.rglob("*")] == paths
    finally:
        for path in paths:
            path.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
@pytest.mark.slow
def test_with_no_room_to_write_the_cache_is_used_and_the_rest_is_compiled(run, cache):
    run()
    assert in_another_process("from resource import *; setrlimit(RLIMIT_FSIZE, (0, 0))") == "2211 1 4422\n"
    assert sorted(path.suffix for path in cache.rglob("*") if path.is_file()) == [".nbc", ".nbi"]


def test_code_that_was_not_used_for_a_month_is_deleted(run, cache):
    for name, days in (("old", 31), ("recent", 29)):
        (cache / "compiled" / name).mkdir(parents=True)
        os.utime(cache / "compiled" / name, (time.time() - days * 24 * 3600,) * 2)
    run()
    assert [(cache / "compiled" / name).exists() for name in ("old", "recent")] == [False, True]
