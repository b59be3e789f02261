import time
from threading import Event

import pytest

import rainbowcards as rc
from rainbowcards.bots.custom import ask
from rainbowcards.tables import opponents
from tests.web.devices import PATIENCE_SECONDS, app_client, eventually, new_table, play_out, refusal, seats


class Last:
    def choose(self, view):
        return view.legal_moves()[-1]


class Crashing:
    def choose(self, view):
        raise RuntimeError(f"I hold {view.hand}")


class Cheating:
    def choose(self, view):
        return "win"


class Stalling:
    def choose(self, view):
        while True:
            time.sleep(0.01)


class Held(Last):
    is_thinking, may_answer = Event(), Event()

    def choose(self, view):
        self.is_thinking.set()
        self.may_answer.wait()
        return super().choose(view)


easy = Last()


def offering(folder, *names, **settings):
    return app_client(folder, bots=[f"{__name__}:{name}" for name in names], **settings)


def test_an_offered_bot_plays_by_its_name_and_a_request_never_names_code(tmp_path):
    with offering(tmp_path, "Last") as client:
        host = new_table(client, seated="here Last")
        assert play_out(host)["seats"][1]["failed_bot"] is None
        record = host.get("/record").json()
        for level in (f"{__name__}:Last", f"{__name__}:Cheating", "Cheating"):
            body = {"game": "jellyfish", "seats": seats(f"here {level}")}
            assert refusal(client.post("/api/tables", json=body)) == (422, "invalid")
    game = rc.new_game("jellyfish", chance=record["chance"])
    for move in record["moves"]:
        assert move == str(game.legal_moves()[-1 if game.seat else 0])
        game.play(move)


@pytest.mark.parametrize("name", ["Crashing", "Cheating", "Stalling"])
@pytest.mark.slow
def test_medium_takes_over_from_a_bot_that_fails_and_players_learn_only_its_name(tmp_path, monkeypatch, caplog, name):
    monkeypatch.setattr(opponents, "ask", lambda *question: ask(*question, seconds=0.5))
    with offering(tmp_path, name) as client:
        table = play_out(new_table(client, seated=f"here {name}"))
    assert (table["seats"][1]["level"], table["seats"][1]["failed_bot"]) == ("medium", name)
    assert f"{__name__}:{name}" in caplog.text
    assert "I hold" not in str(table)


def test_medium_takes_over_from_a_bot_that_is_no_longer_offered(tmp_path):
    with offering(tmp_path, "Last") as client:
        host = new_table(client, seated="here Last")
    with app_client(tmp_path) as client:
        assert play_out(host.through(client))["seats"][1]["failed_bot"] == "Last"


def test_an_offered_bot_cannot_take_a_levels_name(tmp_path):
    with pytest.raises(rc.BotError, match='already called "easy"'), offering(tmp_path, "easy"):
        pass


@pytest.mark.parametrize("victim", ["easy", "here"])
def test_a_steal_is_answered_only_after_the_pause(tmp_path, victim):
    no_suns = {card: 1 for card in rc.new_game("rainbow").deck if "-" in card}
    with app_client(tmp_path, pause=0.3) as client:
        thief = new_table(client, "rainbow", f"here {victim}", deck=no_suns, open_hands=True)
        start = time.monotonic()
        assert thief.move("steal 1").json()["legal_moves"] == []
        assert eventually(lambda: thief.look()["legal_moves"])[0].startswith("give")
        assert time.monotonic() - start >= 0.3


def test_a_bots_answer_is_dropped_if_the_move_before_it_is_undone(tmp_path, monkeypatch):
    answer, has_answered = opponents.answer, Event()

    async def answer_and_tell(*question):
        await answer(*question)
        has_answered.set()

    monkeypatch.setattr(opponents, "answer", answer_and_tell)
    monkeypatch.setattr(opponents, "ask", lambda *question: ask(*question, seconds=PATIENCE_SECONDS))
    with offering(tmp_path, "Held") as client:
        host = new_table(client, "rainbow", "here Held")
        host.move("take")
        version = host.move().json()["version"]
        eventually(Held.is_thinking.is_set)
        undone = host.post("/undo", version=version).json()
        has_answered.clear()
        Held.may_answer.set()
        eventually(has_answered.is_set)
        assert host.look()["version"] == undone["version"] == version + 1
        host.move()
        eventually(lambda: host.look()["legal_moves"])
