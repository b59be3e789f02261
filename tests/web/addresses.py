"""A family's server in this process, with the addresses that it has over the weeks, and browsers that visit them.

Nothing listens and nothing is looked up: an address only reaches the app as a request's host.
"""

import html
import re
from contextlib import contextmanager
from ipaddress import IPv4Address
from unittest.mock import patch
from urllib.parse import urlsplit

from starlette.testclient import TestClient

from rainbowcards.server.network import listening
from rainbowcards.tables.keys import new_secret
from rainbowcards.web.auth import COOKIE
from tests.web.devices import app_client

COMPUTER = "http://127.0.0.1:8642"


class House:
    def __init__(self, client):
        self.site = client.app.state.site
        self.client = TestClient(client.app, client=("127.0.0.1", 1))
        self.client.portal = client.portal
        self.moves = self.tunnels = 0
        self.restart_tunnel()

    @property
    def home(self):
        return f"http://192.168.1.{self.moves + 1}:8642"

    @property
    def far(self):
        return self.site.tunnel.url

    def change_home_address(self):
        self.moves += 1

    def restart_tunnel(self):
        self.tunnels += 1
        name = f"number-{self.tunnels}.tunnel.test"
        self.site.tunnel.url, self.site.tunnel._local_address = f"http://{name}", (name, 80)

    def all_go_away(self):
        for loaded in self.site.tables.loaded.values():
            loaded.present.clear()

    def browser(self, address, **headers):
        return Visitor(self, address, headers)


@contextmanager
def house_in(folder, **settings):
    with app_client(folder, lan=True, lan_address=None, rate_limit=10_000, **settings) as client:
        house = House(client)
        with (
            patch.object(listening, "home_addresses", lambda: [IPv4Address(urlsplit(house.home).hostname)]),
            patch.object(listening, "_is_up", lambda address: True),
        ):
            yield house


class Visitor:
    """A browser. It has a cookie for each host name, and is at the `address` that it last opened."""

    def __init__(self, house, address, headers):
        self.house, self.address, self.headers, self.cookies = house, address, headers, {}

    def request(self, method, path, **more):
        assert self.address in (COMPUTER, self.house.home, self.house.far), "that address is gone"
        cookie = self.cookies.setdefault(urlsplit(self.address).hostname, new_secret())
        headers = {"cookie": f"{COOKIE}={cookie}", **self.headers, **more.pop("headers", {})}
        if method != "GET":
            headers["origin"] = self.address
        return self.house.client.request(method, self.address + path, headers=headers, **more)

    def get(self, path):
        answer = self.request("GET", path)
        assert answer.status_code == 200, answer.text
        return answer

    def post(self, path, body=None):
        answer = self.request("POST", path, json=body or {})
        assert answer.is_success, answer.text
        return answer

    def start(self, game, *seats, **picks):
        """Set a table up and open its page. A seat is a name, or `open`. Returns the code."""
        wanted = [{"kind": "open"} if seat == "open" else {"name": seat} for seat in seats]
        code = self.post(f"/new/{game}/play", {"picks": {"seats": wanted, **picks}}).json()["code"]
        self.get(f"/t/{code}")
        return code

    def join(self, code, *names):
        players = [{"name": name, "avatar": avatar} for name, avatar in zip(names, ("cat", "panda"), strict=False)]
        self.post(f"/t/{code}/join", {"players": players})
        return self

    def table(self, code):
        return self.get(f"/api/tables/{code}").json()

    def seats(self, code):
        return [number for number, seat in enumerate(self.table(code)["seats"]) if seat["mine"]]

    def message(self, path, body=None):
        """The first message in the dialog that a button opens."""
        text = re.search(r'<p class="address[^>]*>(.*?)</p>', self.post(path, body).text, re.DOTALL)[1]
        return html.unescape(re.sub("<[^>]*>", "", text))

    def tell(self, code):
        self.house.all_go_away()
        return self.message(f"/t/{code}/tell")

    def devices(self):
        """On the computer: the names on each device in its list, with that device's id."""
        rows = self.get("/families").text.split('<li class="panel">')[1:]
        return [(names_in(row), re.search("[0-9a-f]{64}", row)[0]) for row in rows]

    def tap(self, message):
        """Open a message's address, and do what the arrival page does. Returns the names that this showed."""
        url = urlsplit(message.split()[-1])
        self.address = f"{url.scheme}://{url.netloc}"
        self.get(url.path)
        if not url.fragment:
            return None
        secret, code = url.fragment.partition("=")[2], url.path.partition("/t/")[2] or None
        self.get(f"/arrive?table={code}" if code else "/arrive")
        shown = self.post("/arrive/look", {"table": code, "secret": secret}).text
        if shown:
            self.post(f"/api/tables/{code}/arrive" if code else "/families/arrive", {"secret": secret})
        return names_in(shown)


def names_in(page):
    return [html.unescape(name) for name in re.findall(r"<span>([^<]*)</span></li>", page)]
