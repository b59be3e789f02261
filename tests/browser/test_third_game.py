"""A game is one folder and one line in the catalog: no shared code has to know it."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_to_the_end
from tests.browser.visits import press_play
from tests.servers import FINDING_TESTS, Server

pytestmark = pytest.mark.slow


def run(folder, *arguments, typed=""):
    command = [sys.executable, "-m", "tests.third_game", *arguments]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | FINDING_TESTS, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_played_in_the_browser(devices, tmp_path):
    with Server(tmp_path, module="tests.third_game", compiled=False) as server:
        page = devices.open(url=server.url)
        page.goto("/")
        page.locator('[href*="new/stars"]').tap()
        press_play(page)
        page.locator("[data-hint]").tap()
        expect(page.locator("#caption")).to_have_text("It has the most stars.")
        assert [move.split()[0] for move in play_to_the_end(page)] == ["show", "show"]
        expect(page.locator(".stage h1")).to_contain_text("stars.")
        for address, heading in (("/rules/stars", "Stars"), ("/learn/stars", "Show your stars!")):
            page.goto(address)
            expect(page.locator("h1")).to_have_text(heading)


def test_it_is_played_in_the_simulator(tmp_path):
    arguments = ["simulate", "stars", "--bots", "medium,random", "--games", "2000", "--seed", "1", "--workers", "1"]
    results = json.loads(run(tmp_path, *arguments, "--json"))
    assert results["moves"] == 4 * 2000
    assert results["wins_by_seat"][0] > 1.5 * results["wins_by_seat"][1] > 0


def test_it_is_played_in_the_terminal_and_printed(tmp_path):
    assert "win" in run(tmp_path, "play", "stars", "--language", "en", typed="1\n1\n")
    run(tmp_path, "print", "stars", "--out", "stars.pdf")
    assert (tmp_path / "stars.pdf").read_bytes().startswith(b"%PDF")
