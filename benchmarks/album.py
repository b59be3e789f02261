"""How long the album takes when it is full, beside one with a single page of pictures.

Run `python benchmarks/album.py`. It takes about a minute, with the server in this process.
"""

import re
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

import rainbowcards as rc
from rainbowcards.family.file import as_file
from rainbowcards.family.items import Picture
from rainbowcards.family.limits import MAX_PICTURES
from rainbowcards.server.app import create_app
from rainbowcards.server.settings import Settings

SEATS = [{"avatar": "owl", "arm": 3, "mine": True}, {"avatar": "fox", "arm": 1, "level": "easy"}]


def picture(number: int) -> str:
    name, options = [("jellyfish", {}), ("rainbow", {"rainbows": 3})][number % 2]
    game, bot = rc.new_game(name, seed=number, **options), rc.make_bot("medium", number)
    while game.seat is not None:
        game.play(bot.choose(game.view(game.seat)))
    return Picture(played=number, record=game.record().to_dict(), seats=SEATS, winners=game.winners).model_dump_json()


def milliseconds(client: TestClient, path: str, repeats: int = 9) -> float:
    seconds = []
    for _ in range(repeats):
        began = time.perf_counter()
        client.get(path).raise_for_status()
        seconds.append(time.perf_counter() - began)
    return 1000 * median(seconds)


def main() -> None:
    pictures = [picture(number) for number in range(MAX_PICTURES)]
    with TemporaryDirectory() as folder, TestClient(create_app(Settings(database=str(Path(folder, "a.db"))))) as client:
        for count in (12, MAX_PICTURES):
            client.cookies.clear()
            client.post("/api/device")
            content, began = as_file({"players": [], "decks": [], "pictures": pictures[:count]}), time.perf_counter()
            client.post("/upload/family", content=content).raise_for_status()
            print(
                f"{count} pictures: a file of {len(content) / 1e6:.1f} MB opens in {time.perf_counter() - began:.1f} s"
            )
            name = re.search(r'src="album/([^"]+)\.svg', client.get("/album").text)[1]
            for path in ("/", "/new/rainbow", "/album", f"/album?skip={count}", f"/album/{name}", f"/album/{name}.svg"):
                print(f"  {path:44}{milliseconds(client, path):6.0f} ms")
            print(f"  {'/family-file':44}{milliseconds(client, '/family-file', 1):6.0f} ms")


if __name__ == "__main__":
    main()
