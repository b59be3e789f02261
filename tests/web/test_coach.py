import pytest

from tests.web.devices import new_table, play_out, refusal, two_players


def test_a_hint_is_for_the_seat_to_move_in_its_language_until_the_host_turns_hints_off(client):
    host, guest = two_players(client)
    table, english, czech = host.look(), host.get("/hint").json(), host.get("/hint", language="cs").json()
    assert english["move"] == czech["move"] in table["legal_moves"]
    assert english["reason"] != czech["reason"]
    assert english["version"] == table["version"]
    assert refusal(host.get("/hint", language="xx")) == (422, "invalid")
    assert refusal(guest.get("/hint")) == (403, "not-your-move")
    assert refusal(guest.post("/hints", on=False)) == (403, "not-host")
    host.post("/hints", on=False)
    assert refusal(host.get("/hint")) == (403, "hints-off")


@pytest.mark.slow
def test_a_review_comes_when_the_game_is_over(client):
    host = new_table(client, seated="here easy")
    assert refusal(host.get("/review")) == (409, "game-on")
    winners = play_out(host)["winners"]
    chances = host.get("/review", game=1).json()["chances"]
    assert len(chances) == len(host.get("/record").json()["moves"]) + 1
    assert [seat for seat, chance in enumerate(chances[-1]) if chance] == winners
