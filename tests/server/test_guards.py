import time
from pathlib import Path

import pytest
from starlette.requests import Request
from starlette.websockets import WebSocketDisconnect

from rainbowcards.server.throttle import household_of
from rainbowcards.tables.rate_limit import RateLimit
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.pages.files import STATIC
from tests.web.devices import Device, app_client, new_table, refusal, seats, two_players

TABLE = {"game": "jellyfish", "seats": seats("here open")}


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://testserver:81", "null", ""])
@pytest.mark.slow
def test_another_sites_page_cannot_write(client, origin):
    host = new_table(client)
    assert refusal(client.post(f"{host.path}/end", headers={"Origin": origin})) == (403, "origin")
    assert refusal(client.delete(host.path, headers={"Origin": origin})) == (403, "origin")
    assert host.look()["status"] == "lobby"


@pytest.mark.slow
def test_every_answer_has_the_security_headers_and_no_hand_is_cached(client):
    host, _ = two_players(client)
    for path in (host.path, f"/t/{host.code}", "/t/nothing", "/nothing"):
        headers = client.get(path).headers
        assert headers["cache-control"] == "no-store"
        assert headers["referrer-policy"] == "same-origin"
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"]
    assert [client.get(path).status_code for path in ("/docs", "/redoc", "/openapi.json")] == [404, 404, 200]


def test_the_policy_names_the_servers_own_sockets_for_old_safaris(tmp_path):
    with app_client(tmp_path, public_url="https://cards.test") as client:
        policy = client.get("/", headers={"Host": "tablet.test:81"}).headers["content-security-policy"]
        assert policy.endswith(
            "connect-src 'self' ws://tablet.test:81 wss://tablet.test:81 ws://cards.test wss://cards.test"
        )
        assert (
            "script-src" not in client.get("/", headers={"Host": "x; script-src *"}).headers["content-security-policy"]
        )


@pytest.mark.slow
def test_an_endless_number_is_the_visitors_fault_wherever_it_stands(live):
    host, _ = two_players(live)
    host.post("/end")
    review = f"/t/{host.code}/review"
    pages = [f"{review}/%s", f"{review}/1/0/%s", f"{review}/%s/chances", "/learn/rainbow/%s", "/static/%s"]
    for number in ("9" * 5000, "9" * 1900):
        for path in (*pages, f"{host.path}/record?game=%s", f"{host.path}/review?game=%s"):
            for accept in ("text/html", "application/json"):
                assert live.get(path % number, headers={"Accept": accept}).is_client_error, path
        for path in (f"{review}/1/%s/0", "/learn/rainbow/%s/next", "/new/rainbow?players=%s"):
            assert not live.get(path % number).is_server_error, path
        assert host.post(f"/seats/{number}", kind="open").is_client_error
        body, headers = f'{{"version": {number}}}', {"Content-Type": "application/json"}
        assert live.post(f"{host.path}/next", content=body, headers=headers).is_client_error


@pytest.mark.parametrize("name", ["a" * 4000, "a:99999", "a:" + "9" * 5000, "[", "[:::]", "a/b", "a b", "a@b", ""])
@pytest.mark.slow
def test_a_host_that_is_no_name_or_address_is_refused(client, name):
    host = new_table(client)
    assert refusal(client.get(f"/t/{host.code}", headers={"Host": name})) == (422, "invalid")
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"{host.path}/socket", headers={"Host": name}):
        pass


def test_the_longest_host_gets_its_invitation_and_endless_headers_are_refused(client):
    host, name = new_table(client), "a" * 253 + ":65535"
    assert f"http://{name}/t/{host.code}" in client.get(f"/t/{host.code}", headers={"Host": name} | host.headers).text
    assert refusal(client.get("/", headers={"Accept-Language": "cs," * 30_000})) == (413, "too-large")


def test_files_are_compressed_and_revalidated(client):
    first = client.get("/static/styles/base.css")
    assert (first.headers["content-encoding"], first.headers["cache-control"]) == ("gzip", "no-cache")
    assert client.get("/static/styles/base.css", headers={"If-None-Match": first.headers["etag"]}).status_code == 304


def test_every_static_file_is_served_as_it_is_and_nothing_beside_them(client):
    for path in filter(Path.is_file, STATIC.rglob("*")):
        assert client.get(f"/static/{path.relative_to(STATIC).as_posix()}").content == path.read_bytes()
    assert client.get("/static/scripts/pages/base.js").headers["content-type"].startswith("text/javascript")
    for address in ("styles", "styles/none.css", "%2e%2e/routes.py", "styles/%2e%2e/%2e%2e/templates/base.html"):
        assert client.get(f"/static/{address}").status_code == 404


def test_a_person_gets_a_refusal_as_a_page_in_their_language(client):
    response = client.get("/t/CCCCCC", headers={"Accept": "text/html", "Accept-Language": "cs"})
    assert response.status_code == 404
    assert 'lang="cs"' in response.text


def test_the_cookie_is_hidden_from_scripts_and_works_over_plain_http(client):
    cookie = client.post("/api/tables", json=TABLE).headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=lax" in cookie, "secure" in cookie) == (True, True, False)


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_size(live):
    for content in (b" " * 16385, iter([b" " * 9000] * 2)):
        response = live.post("/api/tables", content=content)
        assert refusal(response) == (413, "too-large")
        assert "16 KiB" in response.json()["detail"]
    assert live.post("/api/tables", content=b" " * 16384).status_code == 422


def test_new_tables_are_limited(tmp_path):
    with app_client(tmp_path, rate_limit=2) as client:
        answers = [client.post("/api/tables", json=TABLE) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert "2 new tables a minute" in answers[2].json()["detail"]


def test_after_too_many_wrong_codes_a_right_one_tells_nothing_but_players_play_on(tmp_path):
    with app_client(tmp_path, rate_limit=3) as client:
        host, _ = two_players(client)
        client.cookies.clear()
        guesses = [client.get("/api/tables/CCCCCC"), client.get("/t/x"), client.post("/api/tables/x/join", json={})]
        assert [guess.status_code for guess in guesses] == [404] * 3
        for code in ("CCCCCC", host.code):
            assert refusal(Device(client, code, "guess").get()) == (429, "too-many")
        assert host.move().status_code == 200


def test_a_limit_is_for_one_household_and_one_minute(monkeypatch):
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"
    tablet, phone, neighbour = (household_of(Request({"type": "http", "client": (each, 1)})) for each in addresses)
    limit = RateLimit(1, 60, "1 try a minute")
    limit.count(tablet)
    limit.check(neighbour)
    with pytest.raises(RefusedError):
        limit.check(phone)
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    limit.check(phone)


def test_only_a_household_that_goes_on_and_on_is_slowed(monkeypatch):
    now, limit = 0, RateLimit(50, 2.5)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    waits = [limit.count_and_delay("greedy") for _ in range(1000)]
    assert (max(waits[:40]), waits[69], waits[-1]) == pytest.approx((0, 1, 2.5))
    assert limit.count_and_delay("modest") == limit.count_and_delay(("greedy", "another table")) == 0
    now = 6
    assert limit.count_and_delay("greedy") == 0


def test_a_program_that_asks_in_a_loop_gets_twenty_answers_a_second(monkeypatch):
    now, limit = 0, RateLimit(50, 2.5)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    for _ in range(50 + 20 * 60):
        now += limit.count_and_delay("greedy") + 0.001
    assert now == pytest.approx(60, abs=3)


def test_secrets_are_in_neither_the_database_nor_the_log(live, shared_server):
    host, guest = two_players(live)
    secrets = [host.token, guest.token, host.post("/carry").json()["secret"], *live.cookies.values()]
    guest.move("nonsense")
    kept = b"".join(path.read_bytes() for path in shared_server.folder.iterdir() if path.suffix != ".lock")
    assert host.code.encode() in kept
    assert not [secret for secret in secrets if secret.encode() in kept]
