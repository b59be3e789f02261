"""The host calls a last round in the middle of a game of Rainbow."""

import rainbowcards as rc
from rainbowcards.tables import requests
from rainbowcards.tables.log import read_entry
from rainbowcards.tables.table import Table
from tests.tables.driver import jellyfish, rainbow, refused


def call(driver, device="host", version=None):
    return driver.ask(requests.call_last_round, device, driver.table.version if version is None else version)


def test_the_game_ends_at_sunset_with_a_winner_and_the_next_has_none():
    driver = rainbow("here granny medium", seed=1, rounds=3)
    driver.move("draw")
    assert (driver.screen().can_call_last_round, driver.screen("granny").can_call_last_round) == (True, False)
    with refused("not-host"):
        call(driver, "granny")
    called = call(driver)
    assert (called.options["sunset"], called.can_call_last_round) == (2, False)
    assert call(driver).version == called.version

    over = driver.play_out()
    assert (over.status, over.view.turns, len(over.view.board.sunset.hands)) == ("over", 6, 3)
    assert [seat for seat, score in enumerate(over.championship.scores) if score] == over.view.winners != []
    assert rc.replay(requests.record(driver.table, 1)).view(0) == over.view
    assert "sunset" not in driver.go_on().options
    with refused("old-version"):
        call(driver, version=called.version)


def test_a_later_sunset_is_brought_forward_and_outlasts_an_undo_and_a_restart():
    driver = rainbow("here granny", sunset=40)
    assert call(driver).options["sunset"] == 1
    driver.move("take")
    assert driver.undo().options["sunset"] == 1
    loaded = Table("TABLE", driver.table.created)
    for entry in driver.log:
        loaded.apply(read_entry(entry.model_dump_json()))
    assert loaded.play.view(0) == driver.table.play.view(0)


def test_jellyfish_has_none():
    driver = jellyfish("here granny")
    assert not driver.screen().can_call_last_round
    with refused("invalid"):
        call(driver)
