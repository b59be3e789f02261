"""The home network and proxies. All of it is on loopback, where 127.0.0.2 stands in for the home-network address."""

import http.client
import socket
import threading
import time
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from rainbowcards.server.network.listening import HomeNetwork, home_addresses
from rainbowcards.server.settings import Settings
from tests.servers import Server
from tests.web.devices import app_client, client_of, new_table, pushed, refusal, seats, two_players

PUBLIC = "https://cards.example.test"
TABLE = {"game": "jellyfish", "seats": seats("here open")}


@pytest.fixture
def second_address():
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("127.0.0.2 is not a loopback address here: sudo ifconfig lo0 alias 127.0.0.2")


@contextmanager
def proxy_to(server, added):
    """A client that goes through a proxy, which names the server as the host, as nginx does by default."""

    class Forward(BaseHTTPRequestHandler):
        def do_POST(self):
            headers = {name: value for name, value in self.headers.items() if name != "Host"} | added
            with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as onward:
                onward.request("POST", self.path, self.rfile.read(int(self.headers["Content-Length"])), headers)
                answer = onward.getresponse()
                self.send_response_only(answer.status)
                for header in answer.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(answer.read())

    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            with client_of(SimpleNamespace(url=f"http://127.0.0.1:{proxy.server_port}")) as client:
                yield client
        finally:
            proxy.shutdown()


@pytest.mark.usefixtures("second_address")
@pytest.mark.slow
def test_the_host_computer_alone_opens_the_home_network_and_play_works_there(tmp_path):
    with Server(tmp_path, compiled=False) as server, client_of(server) as computer:
        home = SimpleNamespace(url=f"http://127.0.0.2:{server.port}")
        with client_of(home, headers={"Origin": home.url}) as tablet:
            with pytest.raises(httpx.ConnectError):
                tablet.get("/healthz")
            with proxy_to(server, {"X-Forwarded-For": "127.0.0.1"}) as visitor:
                assert refusal(visitor.post("/api/lan")) == (403, "not-host-computer")
            assert refusal(computer.post("/api/lan", headers={"Host": "rebound.test"})) == (403, "not-host-computer")
            assert computer.post("/api/lan").json() == computer.post("/api/lan").json() == {"urls": [home.url]}
            assert refusal(tablet.post("/api/lan")) == (403, "not-host-computer")

            host = new_table(computer)
            assert f"{home.url}/t/{host.code}" in computer.get(f"/t/{host.code}").text
            guest = host.through(tablet).invite()
            assert tablet.get(host.path).json()["seat"] == 1
            with guest.socket(origin=home.url) as connection:
                version = host.move().json()["version"]
                pushed(connection, lambda table: table["version"] == version)


@pytest.mark.usefixtures("second_address")
@pytest.mark.slow
def test_the_lan_flag_prints_the_address_and_its_qr_code(tmp_path):
    with Server(tmp_path, "--lan", compiled=False) as server:
        home = SimpleNamespace(url=f"http://127.0.0.2:{server.port}")
        assert home.url in server.output
        assert "█" in server.output
        with client_of(home) as tablet:
            assert tablet.get("/healthz").status_code == 200


@pytest.mark.slow
@pytest.mark.usefixtures("second_address")
def test_the_home_network_opens_at_each_start_if_the_host_chose_so(tmp_path):
    with app_client(tmp_path) as client:
        client.app.state.site.home_network.open_at_start(True)
    with Server(tmp_path, compiled=False) as server, client_of(server) as computer:
        assert new_table(computer).post("/carry").json()["is_reachable"]
        for on in (False, True):
            assert computer.post("/api/lan/at-start", json={"on": on}).status_code == 204
            assert f'aria-checked="{str(on).lower()}" data-at-start' in computer.get("/apart").text


@pytest.mark.usefixtures("second_address")
@pytest.mark.slow
def test_a_recovery_link_names_the_home_network_if_that_is_open(tmp_path):
    with app_client(tmp_path) as client:
        code = new_table(client).code
    with Server(tmp_path, "--lan", "--recover", code, compiled=False) as server:
        assert f"http://127.0.0.2:{server.port}/t/{code}#seat=" in server.output
        assert "this computer only" not in server.output


@pytest.mark.parametrize("name", ["localhost", "cards.localhost.", "127.0.1.1", "[::1]", "0.0.0.0"])
@pytest.mark.slow
def test_no_invitation_names_an_address_that_works_only_here(client, name):
    host = new_table(client)
    for asked, is_offered in ((name, False), ("cards.test", True)):
        page = client.get(f"/t/{host.code}", headers={"Host": asked} | host.headers).text
        assert (f"http://{asked}/t/{host.code}" in page) == is_offered


def test_only_the_lan_flag_listens_beyond_loopback():
    assert [HomeNetwork(Settings(lan=lan)).first_host for lan in (False, True)] == ["127.0.0.1", "0.0.0.0"]


def test_the_home_address_is_not_a_containers_a_vpns_or_a_public_one(monkeypatch):
    named = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.5", "e": "203.0.113.1"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert list(map(str, home_addresses())) == ["192.168.1.5", "10.8.0.2"]


@pytest.mark.slow
def test_behind_a_proxy(tmp_path):
    with Server(tmp_path, "--public-url", f"{PUBLIC}/", env={"RAINBOWCARDS_RATE_LIMIT": "2"}, compiled=False) as server:
        with proxy_to(server, {}) as visitor:
            assert refusal(visitor.post("/api/lan")) == (403, "not-host-computer")
            assert "Secure" in visitor.post("/api/tables", json=TABLE, headers={"Origin": PUBLIC}).headers["set-cookie"]
            host, _ = two_players(visitor)
            assert host.post("/carry").json()["url"].startswith(f"{PUBLIC}/t/{host.code}#")
        with client_of(server) as direct, host.through(direct).socket(origin=PUBLIC) as connection:
            assert pushed(connection, lambda table: True)["is_host"]

        # The proxy adds the last address, and a visitor can make up the ones before it.
        for address in ("127.0.0.1, 203.0.113.1", "203.0.113.2"):
            with proxy_to(server, {"X-Forwarded-For": address}) as visitor:
                assert [visitor.post("/api/tables", json=TABLE).status_code for _ in range(3)] == [201, 201, 429]


@pytest.mark.slow
def test_a_proxys_idle_connection_is_kept_longer_than_uvicorn_would(tmp_path):
    with (
        Server(tmp_path, compiled=False) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        for idle_seconds in (0, 6):
            time.sleep(idle_seconds)
            connection.request("GET", "/healthz")
            with connection.getresponse() as answer:
                assert (answer.status, bool(answer.read())) == (200, True)
