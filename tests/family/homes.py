"""Browsers with players and finished games, at a server in this process."""

import html
import json
import re
from hashlib import sha256

import rainbowcards as rc
from rainbowcards.tables.keys import new_secret
from rainbowcards.web.auth import COOKIE
from tests.web.devices import Device, play_out

EVA, ROBOT = {"name": "Eva", "avatar": "owl"}, {"kind": "bot", "level": "easy"}
ONE_KIND = {"red-blue": 20}  # with this deck of Jellyfish the lowest goal wins, always by the same few moves


class Browser:
    def __init__(self, client, **headers):
        self.client, self.headers = client, {"cookie": f"{COOKIE}={new_secret()}", **headers}

    def request(self, method, path, **more):
        return self.client.request(method, path, headers=self.headers, **more)

    def get(self, path):
        answer = self.request("GET", path)
        assert answer.status_code == 200, answer.text
        return answer

    def post(self, path, body):
        answer = self.request("POST", path, json=body)
        assert answer.is_success, answer.text
        return answer

    def press_play(self, game, picks, **body):
        return self.post(f"/new/{game}/play", {"picks": picks, **body}).json()

    def start(self, game="jellyfish", seats=(EVA, ROBOT), **picks):
        answer = self.press_play(game, {"seats": list(seats), "goal": 4, **picks})
        return Device(self.client, answer["code"], answer["token"])

    def join(self, *players):
        """Sit down at another device's table, by its page. Returns the seats."""
        code = Browser(self.client).start(seats=[{}, *[{"kind": "open"}] * 3]).code
        answer = self.post(f"/t/{code}/join", {"players": players}).json()
        return [seat for seat in Device(self.client, code, answer["token"]).look()["seats"] if seat["mine"]]

    def play(self, **setup):
        play_out(device := self.start(**setup))
        return device

    def play_alone(self, **setup):
        """The quickest of games: two children, and no robot to wait for."""
        return self.play(**{"seats": [EVA, {}], "deck": ONE_KIND, "goal": 3, "open_hands": True, **setup})

    def players(self):
        return self.get("/players.json").json()

    def pictures(self):
        return re.findall(r'<img src="album/([^"]+)\.svg"', self.get("/album").text)

    def picks(self, path):
        return json.loads(html.unescape(re.search(r'data-picks="([^"]*)"', self.get(path).text)[1]))

    def file(self):
        return self.get("/family-file").content

    def kept(self):
        return json.loads(self.file())

    def open_file(self, content):
        return self.request("POST", "/upload/family", content=content)


def play_again(host, *guests):
    assert host.post("/next", version=host.look()["version"]).status_code == 200
    play_out(host, *guests)


def released_browser(client, name):
    """One of those that made the fixtures of release 1.1."""
    return Browser(client, cookie=f"{COOKIE}={name:-<32}")


def check_released_evening(tablet):
    """See `test_earlier_games.py` for what that evening was."""
    kept = tablet.kept()
    assert sorted(picture["seats"][0]["name"] for picture in kept["pictures"]) == ["Eva"] * 2 + ["Žofie"] * 3
    eva, zofie = sorted(kept["players"], key=lambda player: player["name"])
    assert (eva["reads"], eva["help"], eva["goals"]) == (False, "sparkle", {"jellyfish": 3})
    assert eva["streaks"] == zofie["streaks"] == {"jellyfish": {"level": "easy", "games": 3}}
    assert [deck["name"] for deck in kept["decks"]] == ["Naše krabice"]
    assert ['href="t/' in tablet.get(path).text for path in ("/", "/put-away")] == [False, True]
    assert all(tablet.get(f"/album/{name}.svg").text.startswith("<svg") for name in tablet.pictures())


def file_of(**lists):
    """A file of format 1, with a right checksum."""
    lists = {"players": [], "decks": [], "pictures": []} | lists
    checksum = sha256(json.dumps(lists, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    return json.dumps({"kind": "rainbowcards family", "format": 1, "checksum": checksum, **lists}).encode()


def picture_of(game):
    seats = [{"avatar": "owl", "arm": arm} for arm in range(game.players)]
    return {"played": 1, "record": game.record().to_dict(), "seats": seats, "winners": game.winners}


def finished(name, seed, **options):
    game, bot = rc.new_game(name, seed=seed, **options), rc.make_bot("medium", seed)
    while game.seat is not None:
        game.play(bot.choose(game.view(game.seat)))
    return game
