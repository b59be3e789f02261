"""The start-up that users get: play never waits for the compiler, or needs it."""

import os
import signal
import sys

import httpx
import psutil
import pytest

from rainbowcards.decks import deck_file_text
from tests.servers import FINDING_TESTS, Server
from tests.web.devices import client_of, eventually, new_table, play_out, refusal

pytestmark = pytest.mark.slow


def with_cache(folder):
    return Server(folder, env={"RAINBOWCARDS_CACHE": str(folder / "cache")})


def compiler_of(server):
    return eventually(lambda: psutil.Process(server.process.pid).children())[0]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def played_against_expert(client):
    host = new_table(client, seated="here expert")
    assert host.get("/hint").json()["move"] in host.look()["legal_moves"]
    assert play_out(host)["winners"]
    return host


def test_with_an_empty_cache_a_whole_game_is_played_while_the_compiler_is_held_still(tmp_path):
    with with_cache(tmp_path) as server, client_of(server) as client:
        compiler = compiler_of(server)
        compiler.suspend()
        try:
            host = played_against_expert(client)
            assert "The chart is coming" in client.get(f"/t/{host.code}/review/1").text
            assert client.get(f"/t/{host.code}/review/1/3/0").status_code == 200
            assert client.get(f"/t/{host.code}/review/1/chances").status_code == 202
            with pytest.raises(httpx.ReadTimeout):
                client.get(f"{host.path}/review", timeout=0.5)
        finally:
            compiler.resume()
        server.kill()
        eventually(lambda: has_ended(compiler))
    # Left alone it would have finished too, but not without filling the cache.
    assert not list(tmp_path.glob("cache/**/*play_out*"))


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_a_damaged_cache_stops_nothing_and_ctrl_c_ends_the_compiler_too(tmp_path):
    with with_cache(tmp_path) as server:
        compiler = compiler_of(server)
        eventually(lambda: len(list(tmp_path.glob("cache/**/*.nbc"))) > 1)
    eventually(lambda: has_ended(compiler))
    first, *others = sorted(tmp_path.glob("cache/**/*.nbc"), key=os.path.getmtime)
    os.truncate(first, first.stat().st_size // 2)
    for other in others:
        os.truncate(next(other.parent.glob("*.nbi")), 0)
    with with_cache(tmp_path) as server, client_of(server) as client:
        compiler = compiler_of(server)
        played_against_expert(client)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert has_ended(compiler)
    assert server.output.splitlines()[-1].endswith("Press Ctrl-C to stop.")


def test_with_a_numba_that_cannot_be_imported_all_works_but_the_chart(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('no Numba here')")
    path = os.pathsep.join((str(tmp_path), FINDING_TESTS["PYTHONPATH"]))
    with Server(tmp_path, env={"PYTHONPATH": path}) as server, client_of(server) as client:
        host = played_against_expert(client)
        assert refusal(host.get("/review")) == (501, "no-review")
        page = client.get(f"/t/{host.code}/review/1").text
        assert "Save the record" in page
        assert "Who was winning?" not in page
        deck = deck_file_text("rainbow")
        assert client.post("/upload/deck/rainbow/draft", content=deck).status_code == 200
    assert "Traceback" not in server.output
