"""Tables play at once: without Numba, and while another process compiles."""

import os
import shutil
import subprocess
import sys
import time
from textwrap import dedent

import psutil
import pytest

import rainbowcards as rc
from rainbowcards.engine import compiling
from rainbowcards.engine.child_process import NICENESS
from rainbowcards.games.catalog import NAMES

needs_numba = pytest.mark.skipif(compiling.status() == "unavailable", reason="nothing is compiled")

PRELUDE = """
import sys, time
import rainbowcards as rc
from rainbowcards.bots.built_in import LEVELS
from rainbowcards.bots.coach import hint
from rainbowcards.engine.compiling import status

def play_a_little():
    for name in ("jellyfish", "rainbow"):
        game = rc.new_game(name, seed=1)
        for level in LEVELS:
            game.play(rc.make_bot(level).choose(game.view(game.seat)))
        view = game.view(game.seat)
        assert hint(view, "cs", ["A", "B"]).move in view.legal_moves() and str(view)
"""


def python(script, *, first="", **env):
    command = [sys.executable, "-B", "-c", first + PRELUDE + dedent(script)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=os.environ | env, text=True, **pipes)


def output(script, **settings):
    with python(script, **settings) as process:
        said, errors = process.communicate()
    assert process.returncode == 0, errors
    return said.splitlines(), errors


@pytest.mark.slow
def test_without_numba_everything_plays_alike_and_the_lab_says_once_that_it_is_slow():
    script = """
        play_a_little()
        assert not {"platformdirs", "subprocess", "llvmlite"} & set(sys.modules)
        print(status())
        for name in ("jellyfish", "rainbow"):
            print(rc.simulate(name, bots="hard,expert", games=2, max_moves=30, seed=1).to_dict())
    """
    said, errors = output(script, first="import sys; sys.modules['numba'] = None")
    compiled = [rc.simulate(name, bots="hard,expert", games=2, max_moves=30, seed=1).to_dict() for name in NAMES]
    assert said == ["unavailable", *map(str, compiled)]
    assert errors.count("slow") == len(errors.splitlines()) == 1


@pytest.mark.slow
def test_a_numba_that_cannot_be_imported_is_done_without():
    said, _ = output("play_a_little(); print(status())", first="import sys; sys.modules['llvmlite'] = None")
    assert said == ["unavailable"]


@needs_numba
@pytest.mark.slow
@pytest.mark.parametrize("ending", ["kill", "leave"])
def test_a_cold_start_plays_at_once_and_its_compiler_ends_with_it(tmp_path, ending):
    script = """
        from rainbowcards.bots.warming import compiling_in_background
        with compiling_in_background():
            play_a_little()
            print(status(), flush=True)
            input()
    """
    with python(script, RAINBOWCARDS_CACHE=str(tmp_path)) as process:
        try:
            assert process.stdout.readline() == "coming\n"
            parent, deadline = psutil.Process(process.pid), time.monotonic() + 60
            while not (compilers := [child for child in parent.children() if is_low_priority(child)]):
                assert time.monotonic() < deadline
                time.sleep(0.05)
            if ending == "leave":
                assert (process.communicate("\n", timeout=30), process.returncode) == (("", ""), 0)
        finally:
            process.kill()
    while is_running(compilers[0]):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert len(list(tmp_path.rglob("play_out*.nbi"))) < len(NAMES)  # so it did not end by finishing


def is_low_priority(process):
    return process.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else process.nice() >= NICENESS


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@needs_numba
@pytest.mark.slow
@pytest.mark.parametrize("disk", ["with room", "full"])
def test_what_a_damaged_cache_lacks_is_compiled_elsewhere_and_picked_up(tmp_path, disk):
    from rainbowcards.engine.compile_cache import cache_folder

    if disk == "full" and psutil.WINDOWS:
        pytest.skip("it has no limit on the size of files")
    output("from rainbowcards.bots.warming import load_all; load_all()")
    for index in cache_folder().glob("*/*.nbi"):
        if time.time() - index.parent.stat().st_mtime < 3600:
            shutil.copytree(index.parent, tmp_path / "compiled" / index.parent.name)
    damaged = list(tmp_path.rglob("pool.nbi"))
    for index in damaged:
        index.write_bytes(b"")
    script = """
        from numba.core.event import install_recorder
        from rainbowcards.bots.review import review
        from rainbowcards.bots.warming import compiling_in_background
        with install_recorder("numba:compile") as compiled_here, compiling_in_background():
            print(status())
            while status() == "coming":
                time.sleep(0.05)
            play_a_little()
            review(rc.new_game("rainbow", seed=1).record())
            print(status(), len(compiled_here.buffer))
    """
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))" * (disk == "full")
    settings = {"RAINBOWCARDS_CACHE": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    assert output(script, first=full, **settings) == (["coming", "ready 0"], "")
    assert sum(index.stat().st_size > 0 for index in damaged) == (0 if full else len(NAMES))
