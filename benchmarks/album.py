"""How long a full album takes to save, open and show, beside smaller ones and beside another release.

Run `python benchmarks/album.py [--baseline FOLDER]`, where the folder is that release's `src`. It takes about two
minutes. Saving and opening are in seconds of CPU, of the server and its workers together.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from starlette.testclient import TestClient

import rainbowcards as rc
from rainbowcards.server.app import create_app
from rainbowcards.server.settings import Settings

FULL = 5000
REPEATS = 3


def picture(name: str, seed: int, **options: Any) -> dict[str, Any]:
    game, bot = rc.new_game(name, seed=seed, **options), rc.make_bot("medium", seed)
    while game.seat is not None:
        game.play(bot.choose(game.view(game.seat)))
    seats = [{"avatar": "owl", "arm": arm, "level": "easy" if arm else None} for arm in range(game.players)]
    return {"played": seed, "record": game.record().to_dict(), "seats": seats, "winners": game.winners}


def write_file(path: Path, pictures: list[dict[str, Any]]) -> Path:
    """In format 1, which every release opens."""
    lists = {"players": [], "decks": [], "pictures": pictures}
    checksum = sha256(json.dumps(lists, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    whole = {"kind": "rainbowcards family", "format": 1, "checksum": checksum, **lists}
    path.write_text(json.dumps(whole, separators=(",", ":")))
    return path


def cpu_seconds(work: Callable[[], Any]) -> float:
    def so_far() -> float:
        return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())

    before = so_far()
    work().raise_for_status()
    return so_far() - before


def page_milliseconds(client: TestClient, path: str) -> float:
    return 1000 * median(cpu_seconds(lambda: client.get(path)) for _ in range(9))


def measure(paths: list[Path]) -> None:
    """Each file is opened on empty devices. The median leaves out the first use, which starts a worker."""
    with TemporaryDirectory() as folder, TestClient(create_app(Settings(database=str(Path(folder, "a.db"))))) as client:
        for path in paths:
            content, opening, saving = path.read_bytes(), [], []
            for _ in range(REPEATS if len(content) < 10**7 else 1):
                client.cookies.clear()
                client.post("/api/device")
                opening.append(cpu_seconds(lambda file=content: client.post("/upload/family", content=file)))
                saving.append(cpu_seconds(lambda: client.get("/family-file")))
            name = re.findall(r'src="album/([^"]+)\.svg', client.get("/album").text)[0]
            pages = [f"{page_milliseconds(client, page):.0f}" for page in ("/", "/album", f"/album/{name}")]
            print(
                f"  {path.stem:24}{len(content) / 1e6:5.1f} MB  opens in {median(opening):.2f} s, "
                f"saves in {median(saving):.2f} s;  start, album and picture pages: {', '.join(pages)} ms",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", help="the src folder of a release to measure too")
    parser.add_argument("--measure", type=Path, nargs="+", help="measure these files alone")
    arguments = parser.parse_args()
    if arguments.measure:
        return measure(arguments.measure)

    from rainbowcards.family.limits import MAX_ALBUM_BYTES  # which a baseline may lack

    usual = [picture("rainbow", seed, rainbows=3) if seed % 2 else picture("jellyfish", seed) for seed in range(FULL)]
    long = max((picture("rainbow", seed, players=4) for seed in range(20)), key=lambda each: len(json.dumps(each)))
    long["seats"][0]["name"] = "🦊"  # which makes each of a picture's characters take four bytes of memory
    with TemporaryDirectory() as folder:
        files = [write_file(Path(folder, f"{count} usual games.json"), usual[:count]) for count in (12, 1250, FULL)]
        fitting = min(FULL, MAX_ALBUM_BYTES // (len(json.dumps(long, separators=(",", ":"))) + 4))
        pictures = [long | {"played": number} for number in range(fitting)]
        longest = write_file(Path(folder, f"{fitting} long games.json"), pictures)
        command = [sys.executable, __file__, "--measure", *files]
        if arguments.baseline:
            print("The baseline", flush=True)
            subprocess.run(command, env=os.environ | {"PYTHONPATH": arguments.baseline}, check=True)
        print("This version", flush=True)
        subprocess.run([*command, longest], check=True)
    return None


if __name__ == "__main__":
    main()
