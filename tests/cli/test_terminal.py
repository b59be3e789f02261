"""`rainbowcards play` as a real process, in a pseudo-terminal."""

import os
import re
import signal
import sys

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import words
from rainbowcards.parts.terminal import BLANK_LINES, Paint
from tests.cli.running import Terminal

WIPE = "\x1b[H\x1b[2J\x1b[3J"
COLOUR = re.compile(r"\x1b\[[\d;]*m")


@pytest.mark.slow
def test_a_whole_game_is_played_in_colour(tmp_path):
    with Terminal(tmp_path, "play", "jellyfish", "--seed", "2", "--pause", "0", "--save", "game.json") as terminal:
        terminal.read()
        assert "is not a move now" in terminal.type("plaec")
        while terminal.process.poll() is None:
            terminal.type("1")
    assert terminal.process.returncode == 0
    assert rc.replay(rc.Record.load(tmp_path / "game.json")).winners
    assert re.search(r"\x1b\[[\d;]*48;[\d;]*m ♥", terminal.everything)
    assert WIPE not in terminal.everything


@pytest.mark.slow
def test_the_curtain_wipes_one_hand_before_it_shows_the_next_and_no_color_is_respected(tmp_path):
    game, card = rc.new_game("rainbow", seed=2), words("rainbow").card
    game.play("draw")
    drawn = game.steps[-1].chance[0]
    assert drawn != game.legal_moves()[0].card
    with Terminal(tmp_path, "play", "rainbow", "--people", "Ana,Ben", "--seed", "2", NO_COLOR="1") as terminal:
        assert "Your cards" not in terminal.read()
        assert terminal.type("").endswith("Ana> ")
        assert f"You draw the {card(drawn)}." in terminal.type("draw")
        curtain = terminal.type("1").rpartition(WIPE)
        assert curtain[1:] == (WIPE, "Pass the screen. Next to play: Ben\r\nPress Enter to see your cards. ")
        lifted = terminal.type("")
        assert ("Ana draws a card." in lifted, card(drawn) in lifted, lifted.endswith("Ben> ")) == (True, False, True)
        assert WIPE in terminal.type("q")
    assert not COLOUR.search(terminal.everything)


@pytest.mark.skipif(os.name == "nt", reason="it stands in for the command that Windows has")
def test_a_windows_console_without_escape_codes_is_wiped(tmp_path, monkeypatch, capfd):
    (tmp_path / "cls").write_text("#!/bin/sh\necho wiped\n")
    (tmp_path / "cls").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    Paint({}).clear()
    assert capfd.readouterr().out == "\n" * BLANK_LINES + "\nwiped\n"


@pytest.mark.slow
def test_a_window_that_is_closed_without_warning_leaves_the_game_saved(tmp_path):
    with Terminal(tmp_path, "play", "jellyfish", "--seed", "3") as terminal:
        terminal.read()
        terminal.type("1")
    assert terminal.process.returncode == -signal.SIGKILL
    assert len(rc.replay(rc.Record.load(tmp_path / "jellyfish-1.json")).steps) == 1


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "killed"])
@pytest.mark.slow
def test_a_signal_saves_the_game(how, tmp_path):
    with Terminal(tmp_path, "play", "jellyfish", "--seed", "3") as terminal:
        terminal.read()
        terminal.type("1")
        assert "--resume jellyfish-1.json" in terminal.stop(how)
    assert (terminal.process.returncode, "Traceback" in terminal.everything) == (130, False)
    assert len(rc.replay(rc.Record.load(tmp_path / "jellyfish-1.json")).steps) == 1
