import asyncio
import random

import rainbowcards as rc
from rainbowcards.games.checkpoints import MOST_CHECKPOINTS
from rainbowcards.tables.workers import at_once
from rainbowcards.web.pages.review.checkpoints import checkpoints_up_to
from tests.web.devices import two_players


def test_a_review_keeps_the_names_of_those_who_played(client):
    host = two_players(client)[0]
    host.post("/end")
    before = [client.get(f"/t/{host.code}/review/1{part}", headers=host.headers).text for part in ("", "/0/0")]
    assert host.post("/seats/1", kind="bot", level="expert").status_code == 200
    assert [client.get(f"/t/{host.code}/review/1{part}", headers=host.headers).text for part in ("", "/0/0")] == before


def test_every_step_of_a_long_game_is_near_a_checkpoint_that_is_made_once():
    game, choose, jobs = rc.new_game("rainbow", players=3, seed=1), random.Random(1).choice, []
    for _ in range(1000):
        game.play(choose(game.legal_moves()))

    async def worker(work):
        jobs.append(work)
        return await at_once(work)

    for step in (1000, 10**30, 0, 999, 500, 17):
        checkpoints = asyncio.run(checkpoints_up_to(game.record(), step, worker))
        assert checkpoints.reach(step)
        assert list(checkpoints.game_at(step).steps) == list(game.steps[:step])
        assert len(jobs) == MOST_CHECKPOINTS
