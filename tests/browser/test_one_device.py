"""One device changes who sits at its table, and goes back and forth between its pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, api, bot, sit_down
from tests.browser.players import QUICK_DECKS, next_move
from tests.browser.visits import play_by_api

pytestmark = [pytest.mark.slow, pytest.mark.journey]


def test_a_robots_seat_goes_to_another_player_here_behind_the_curtain(devices):
    page = devices.open()
    code = sit_down(page, "rainbow", [HERE, bot()])
    next_move(page)
    page.goto(f"/t/{code}/seats")
    page.locator('[data-open="reseat"]').last.tap()
    page.locator("""[data-reseat='{"kind": "open"}']""").tap()
    page.get_by_role("button", name="Join").tap()
    page.wait_for_url(f"**/t/{code}")
    assert next_move(page) == "curtain"
    assert [seat["mine"] for seat in api(page, f"/tables/{code}")["seats"]] == [True, True]


def test_going_back_passes_over_a_table_that_was_deleted(devices):
    page = devices.open()
    page.goto("/album")
    code = sit_down(page, "jellyfish", [HERE, bot()])
    page.goto(f"/t/{code}/seats")
    page.locator('[data-open="delete"]').tap()
    page.locator("[data-delete]").tap()
    expect(page.locator("h1")).to_have_text("What shall we play?")
    page.evaluate("history.back()")
    expect(page.locator("h1")).to_have_text("Album")


def test_a_review_keeps_its_step_through_a_reload(devices):
    page = devices.open()
    code = api(page, "/tables", {"game": "jellyfish", "seats": [HERE, bot()], "deck": QUICK_DECKS["jellyfish"]})["code"]
    play_by_api(page, code)
    page.goto(f"/t/{code}/review/1")
    page.evaluate("document.querySelector('dialog#review')?.close()")  # the chart, which only a server has
    page.get_by_role("button", name="To the end").tap()
    expect(page.locator("h1")).to_contain_text("win")
    page.reload()
    expect(page.locator("h1")).to_contain_text("win")
