"""What all commands have in common: help that appears at once, and one message for a mistake."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from rainbowcards import cli
from tests.cli.running import COMMAND, environment, run

COMMANDS = typer.main.get_command(cli.build_app()).commands
RECORD = Path(__file__).parents[1] / "engine" / "format-1" / "jellyfish.json"


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_the_command_accepts(name, tmp_path):
    example = cli.COMMANDS[name].EXAMPLE
    assert f"Example: {example}\n" in run(tmp_path, name, "--help").out
    program, command, *arguments = shlex.split(example.partition(">")[0])
    assert (program, command) == ("rainbowcards", name)
    COMMANDS[name].make_context(name, arguments)


@pytest.mark.slow
def test_no_help_waits_for_numba_or_numpy():
    script = f"""
import sys
from rainbowcards.cli import main
for command in {[[], *([name] for name in COMMANDS)]}:
    sys.argv[1:] = [*command, "--help"]
    try:
        main()
    except SystemExit as stop:
        assert not stop.code
assert not {{"numba", "numpy"}} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout.count("Example: rainbowcards ")) == ("", len(COMMANDS) + 1)


def test_the_version_is_shown(tmp_path):
    assert run(tmp_path, "--version").out.startswith("rainbowcards 1.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["paly"], "Did you mean 'play'"),
        (["play"], "Missing argument"),
        (["play", "rainbow", "--players", "x"], "See: rainbowcards play --help"),
        (["play", "rainbow", "--sead", "1"], "--seed"),
        (["replay", "a", "\x1b[2Jb"], r"\x1b"),
    ],
)
def test_a_misused_command_gets_one_message(arguments, message, tmp_path):
    result = run(tmp_path, *arguments)
    assert (message in result.refusal(), result.status) == (True, 2), result


@pytest.mark.slow
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "replay", RECORD], stdout=writer, stderr=subprocess.PIPE, env=environment())
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
