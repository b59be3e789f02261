import re
import runpy
import sys
from pathlib import Path

import pytest

import rainbowcards as rc
from tests.games.positions import jellyfish

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLES)

    def run(script, *arguments):
        monkeypatch.setattr(sys, "argv", [script, *arguments])
        runpy.run_path(str(EXAMPLES / script), run_name="__main__")
        return capsys.readouterr().out

    return run


def test_the_collector_beats_easy(run):
    assert float(re.search(r"against easy: won ([\d.]+) of 20, with 0 unfinished", run("collector.py", "20"))[1]) > 10


@pytest.mark.parametrize("options", [{"players": 3, "rain": "hard"}, {"players": 4, "open_discard": False}])
def test_the_collector_plays_any_table_of_rainbow(run, options):
    assert rc.simulate("rainbow", bots="collector:Collector", games=2, max_moves=200, seed=1, **options).moves > 0


@pytest.mark.slow
def test_the_learner_learns_and_can_then_be_entered_by_name(run):
    with pytest.raises(rc.BotError, match=r"jellyfish-weights\.json"):
        rc.simulate("jellyfish", bots="learner:Learner", games=1)
    printed = run("learner.py", "--games", "300", "--trials", "60")
    assert float(re.search(r"against random: won ([\d.]+)%", printed)[1]) > 75
    assert rc.simulate("jellyfish", 4, variant="professor", bots="learner:Learner", games=3, seed=1).unfinished == 0


@pytest.mark.slow
def test_the_searcher_finds_the_move_that_wins(run):
    assert "of 1" in run("searcher.py", "1")
    searcher = runpy.run_path(str(EXAMPLES / "searcher.py"))["Searcher"](1)
    game = jellyfish(["red-blue " * 5, "yellow-green " * 5], "green-blue yellow-green yellow-green+school")
    assert str(searcher.choose(game.view(0))) == "place green-blue"
