"""The interpreter and the archives of a build of the offline app, under Node.js."""

import gzip
import inspect
import json
import os
import shutil
import subprocess

import pytest

import rainbowcards as rc
from rainbowcards.offline.building.pages import SCRIPTS
from tests.browser.offline_app import release_of
from tests.decks.test_text_files import ENCODED
from tests.games import recorded
from tests.games.test_conformance import test_game_agrees_move_by_move as agrees_move_by_move

pytestmark = pytest.mark.slow

RUN = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./python/pyodide.mjs";
import { startPython } from "./python.js";

const archives = ["python/libraries", "python/package"].map((path) => readFileSync(path));
const python = await startPython(loadPyodide, archives, { indexURL: "python/", stdLibURL: process.argv[2] });
python.globals.set("given", readFileSync("given.json", "utf8"));
try {
  python.runPython(readFileSync("check.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""
CHECK = """
import json, sys
import segno
import rainbowcards as rc
from rainbowcards import decks
assert sys.platform == "emscripten"
given = json.loads(given)
{agrees}
{played}
for case in given["games"]:
    test_game_agrees_move_by_move(case)
refused = 0
for case in given["refused"]:
    try:
        rc.replay(case["record"])
    except rc.RecordError:
        refused += 1
assert "chardet" not in sys.modules
for text, encodings in given["decks"]:
    for encoding in encodings:
        deck = decks.parse_deck("jellyfish", text.encode(encoding))
        assert (deck["red-blue"], deck["yellow-green+shark"]) == (7, 2), encoding
print(json.dumps([len(given["games"]), refused, played(), deck["red-blue"], segno.make_qr("rainbow").version]))
"""


def conformance_games():
    """Enough of them to cover every rule. All take minutes there: set RAINBOWCARDS_EVERY_GAME=1 for that."""
    chosen = []
    for name in ("jellyfish", "rainbow", "goal"):
        covered = set()
        for case in sorted(recorded.cases(name), key=lambda case: len(case["record"]["moves"])):
            if "RAINBOWCARDS_EVERY_GAME" in os.environ or not covered.issuperset(case["covers"]):
                covered.update(case["covers"])
                chosen.append(case)
    return chosen


def played():
    """The first moves of each level in each game."""
    moves = []
    for name in ("jellyfish", "rainbow"):
        for level in ("random", "easy", "medium", "hard", "expert"):
            game, bot = rc.new_game(name, seed=1), rc.make_bot(level, 1)
            for _ in range(6):
                game.play(bot.choose(game.view(game.seat)))
            moves.append(list(game.record().moves))
    return moves


def test_the_conformance_games_and_every_level_play_inside_pyodide_as_they_do_here(app_folder, tmp_path):
    for path, (digest, _) in release_of(app_folder)["files"].items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(gzip.decompress((app_folder / "files" / f"{digest}.bin").read_bytes()))
    games = conformance_games()
    refused = recorded.cases("refused")
    agrees = inspect.getsource(agrees_move_by_move).partition("\n")[2]
    (tmp_path / "given.json").write_text(json.dumps({"games": games, "refused": refused, "decks": ENCODED}))
    (tmp_path / "check.py").write_text(CHECK.format(agrees=agrees, played=inspect.getsource(played)), encoding="utf-8")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    shutil.copy(SCRIPTS / "python.js", tmp_path)
    (tmp_path / "run.js").write_text(RUN)
    done = subprocess.run(["node", "run.js", os.devnull], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    assert json.loads(done.stdout) == [len(games), len(refused), played(), 7, 1]


def test_a_device_downloads_at_most_15_megabytes(app_folder):
    assert sum(size for _, size in release_of(app_folder)["files"].values()) <= 15_000_000
