"""The conformance games: whole records, with the legal moves at each step."""

import json
from pathlib import Path


def cases(name):
    lines = Path(__file__).with_name("conformance").joinpath(f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
