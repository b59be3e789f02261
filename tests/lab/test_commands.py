import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.engine.extras import install_command
from tests.cli import running

ROOT = Path(__file__).parent.parent.parent
DECK = "card,count\nred-blue,20\nred-green,20\nred-green+shark,9\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a command in a folder that holds a deck."""
    monkeypatch.chdir(tmp_path)
    Path("mine.csv").write_text(DECK)
    return lambda line, **settings: running.run(tmp_path, *line.split(), **settings)


def launch(line, folder, **streams):
    return running.launch(folder, line.split(), {"PYTHONPATH": str(ROOT)}, stdout=subprocess.PIPE, **streams)


def test_simulate_prints_what_python_returns(run):
    ran = run(
        "simulate jellyfish --players 3 --bots easy,medium,random --games 200 --seed 5 --workers 2 --rotate "
        "-o variant=professor --deck mine.csv --json"
    )
    deck = {"red-blue": 20, "red-green": 20, "red-green+shark": 9}
    result = rc.simulate(
        "jellyfish", 3, bots="easy,medium,random", games=200, seed=5, rotate=True, variant="professor", deck=deck
    )
    assert (ran.status, json.loads(ran.out)) == (0, result.to_dict() | {"interrupted": False})
    assert {"games", "unfinished", "moves", "wins_by_seat"} <= set(result.to_dict())
    assert run("simulate jellyfish --games 9 --seed 1").out == f"{rc.simulate('jellyfish', games=9, seed=1)}\n"


@pytest.mark.slow
def test_report_saves_every_format_that_is_named(run):
    ran = run("report jellyfish --deck mine.csv --games 200 --challengers easy --out a.html --out b.CSV --out c.json")
    assert ran.status == 0
    assert "Is it fair?" in ran.out
    assert "the deck mine.csv" in Path("a.html").read_text(encoding="utf-8")
    assert Path("b.CSV").read_text(encoding="utf-8-sig").startswith("section,figure,")
    assert json.loads(Path("c.json").read_text())["settings"]["deck"]["red-green+shark"] == 9


@pytest.mark.slow
def test_a_summary_prints_where_there_is_only_ascii(run):
    assert "Is the difference real?" in run("compare jellyfish --vs-bots random --games 50", encoding="ascii").out


def test_side_b_is_side_a_but_for_its_own_flags(run):
    ran = run("compare jellyfish --players 3 --bots easy --vs-deck mine.csv --vs-option first=1 --games 50 --json")
    a, b = (json.loads(ran.out)[side] for side in "ab")
    assert a | {"deck": b["deck"], "options": a["options"] | {"first": 1}} == b
    assert (a["deck"], b["deck"]["red-blue"]) == (None, 20)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("simulate chess", "is not a game"),
        ("simulate jellyfish --players 5", 'option "players" cannot be 5'),
        ("simulate jellyfish --players 3 -o players=4", "disagree"),
        ("simulate jellyfish --games -4", "games cannot be -4"),
        ("simulate jellyfish --bots nobody:Bot", 'there is no module "nobody"'),
        ("report jellyfish --out report.pdf", "end it in .html, .csv, .json"),
        ("report jellyfish --out missing/report.html", "a folder that exists"),
        ("report jellyfish --deck mine.csv --out ./mine.csv", "is your deck"),
        ("report jellyfish --challengers harder", 'did you mean "hard"'),
        ("compare jellyfish --vs-deck mine.csv --out mine.csv", "is your deck"),
        ("compare rainbow --vs-option rain=hard", "only with 3 or 4 players"),
        ("compare jellyfish --vs-option players=4", "the same number of players"),
        ("compare rainbow --vs-option rainbows=3 --vs-option rainbows=4", '--vs-option gives "rainbows" two values'),
        ("compare rainbow --vs-option rainbows", '--vs-option "rainbows" needs a value'),
        ("compare rainbow --vs-bots easy --vs-bots hard", "--vs-bots has two values"),
        ("compare jellyfish --vs-deck mine.csv --vs-deck other.csv", "--vs-deck has two values"),
        ("simulate rainbow -o first=1 -o first=true", '--option gives "first" two values'),
    ],
)
def test_a_mistake_gives_one_message_and_changes_no_file(run, line, said):
    assert said in run(line).refusal()
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"mine.csv": DECK}


@pytest.mark.parametrize(
    ("line", "module", "extra"),
    [
        ("report jellyfish", "matplotlib", "lab"),
        ("compare jellyfish", "scipy", "lab"),
        ("simulate jellyfish --scheduler tcp://127.0.0.1:1", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_is_named_with_its_install(run, monkeypatch, line, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'the extra "{extra}"; install it with: {install_command(extra)}' in run(line).refusal()


@pytest.mark.slow
def test_simulating_needs_no_extra():
    without = "import sys; sys.modules.update(scipy=None, matplotlib=None, dask=None, distributed=None)"
    code = f"{without}; import rainbowcards as rc; print(rc.simulate('jellyfish', games=10))"
    assert "95% interval" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout


@posix_only
@pytest.mark.slow
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_result_so_far(tmp_path):
    rc.simulate("jellyfish", games=1)
    screen, terminal = os.openpty()
    with launch("simulate jellyfish --games 1000000000 --seed 3 --json", tmp_path, stderr=terminal) as process:
        try:
            os.close(terminal)
            shown = b""
            while b"Playing" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            printed = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
            os.close(screen)
    assert b"of 1,000,000,000" in shown
    assert process.returncode == 130
    assert printed == rc.simulate("jellyfish", games=printed["games"], seed=3).to_dict() | {"interrupted": True}


@posix_only
@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_a_slow_game_to_end(tmp_path):
    with launch("simulate rainbow --bots tests.lab.own_bots:Slow", tmp_path, stderr=subprocess.PIPE) as process:
        try:
            while not (tmp_path / "playing").exists():
                assert process.poll() is None
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            printed, complaints = process.communicate(timeout=60)
        finally:
            process.kill()
    assert b"Games: 0," in printed
    assert complaints == b"Stopped after 0 of 1,000 games.\n"
