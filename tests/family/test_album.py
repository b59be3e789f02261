"""The album keeps its own copy of each finished game."""

import pytest

from rainbowcards.art.sprites import Ending
from rainbowcards.family.items import Picture
from rainbowcards.games import catalog
from rainbowcards.web.pages.family.album import drawn
from tests.family.homes import EVA, Browser, finished
from tests.web.devices import Device, play_out, refusal


@pytest.mark.slow
def test_each_won_game_gives_one_picture_with_its_review_and_no_other_device_sees_it(home, client):
    table = home.play()
    assert len(home.pictures()) == 1
    table.post("/next", version=table.look()["version"])
    play_out(table)
    table.post("/next", version=table.look()["version"])
    table.post("/end")
    latest, _ = home.pictures()
    assert home.get(f"/album/{latest}/record").json() == table.get("/record", game=2).json()
    for path in ("", ".svg", ".svg?outline=true", "/review", "/review/3/1", "/record"):
        home.get(f"/album/{latest}{path}")
        assert refusal(Browser(client).request("GET", f"/album/{latest}{path}")) == (404, "no-picture")


def test_deleting_a_table_takes_no_picture_from_any_who_played_even_if_they_never_looked(home, client):
    host, guest = home.start(seats=[EVA, {"kind": "open"}]), Browser(client)
    play_out(host, Device(client, host.code, guest.post(f"{host.path}/join", {}).json()["token"]))
    assert host.delete().status_code == 204
    assert home.pictures() == guest.pictures() != []
    assert guest.get(f"/album/{guest.pictures()[0]}.svg").text.startswith("<svg")


@pytest.mark.slow
def test_a_deleted_picture_stays_deleted(home):
    table = home.play()
    home.request("DELETE", f"/album/{home.pictures()[0]}")
    table.post("/hints", on=False)
    assert home.pictures() == []


@pytest.mark.parametrize(("name", "options"), [("jellyfish", {"variant": "professor"}), ("rainbow", {"goal": [4, 5]})])
def test_the_albums_picture_is_the_one_that_the_table_showed(name, options):
    game, seats = (
        finished(name, 1, **options),
        [{"avatar": "owl", "arm": 3}, {"avatar": "fox", "arm": 1, "level": "easy"}],
    )
    picture = Picture(played=0, record=game.record().to_dict(), seats=seats, winners=game.winners)
    views = [game.view(0), game.view(1)]
    assert drawn(picture, outline=False) == catalog.parts(name).art().ending(
        Ending(views, ["avatar-owl", "bot-easy"], arms=[3, 1])
    )
