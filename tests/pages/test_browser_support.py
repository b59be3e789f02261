"""The linters notice what the oldest browsers lack."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.programs import need

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "eslint": [
        "cards.toReversed();",
        "AbortSignal.any([]);",
        "card.checkVisibility();",
        "/(?<=a)b/.test(card);",
        "requestIdleCallback(draw);",
    ],
    "stylelint": [
        'a::before { content: "+" / ""; }',
        "a { place-content: safe center; }",
        "a { justify-content: safe center; }",
        "@media not (max-aspect-ratio: 1) { a { top: 0; } }",
        "@media (width > 3px) { a { top: 0; } }",
        "a { & b { top: 0; } }",
        "a { color: color-mix(in srgb, red, blue); }",
    ],
}
FINE = {"eslint": "cards.map(draw).at(AbortSignal.timeout(1));", "stylelint": "a:has(b) { width: 1cqw; }"}


@pytest.mark.parametrize(("linter", "file"), [("eslint", "src/new.js"), ("stylelint", "src/new.css")])
def test_every_line_that_is_too_new_is_reported(linter, file):
    program = need(linter, folders=[ROOT / "node_modules/.bin"], how="run npm install")
    flags = ["--stdin", "--format=json"] if linter == "eslint" else ["--formatter=json"]
    done = subprocess.run(
        [program, "--config", f"scripts/{linter}.config.mjs", "--stdin-filename", file, *flags],
        input="\n".join([FINE[linter], *TOO_NEW[linter]]),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    [report] = json.loads(done.stdout or done.stderr)
    lines = {fault["line"] for fault in report.get("messages") or report["warnings"]}
    assert lines == set(range(2, len(TOO_NEW[linter]) + 2))
