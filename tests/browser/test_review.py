"""The review's page, whether its chart is ready, coming or not to be had."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, PHONE, READY, api, axe_findings, sit_down
from tests.servers import Server

pytestmark = pytest.mark.slow


def short_game(page):
    code = sit_down(page, "jellyfish", [HERE, HERE], open_hands=True)
    table = api(page, f"/tables/{code}")
    for _ in range(6):
        table = api(page, f"/tables/{code}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
    api(page, f"/tables/{code}/end", {})
    return code


def test_with_no_numba_the_moves_are_stepped_through_and_saved_and_outlast_the_rules(devices, tmp_path):
    with Server(tmp_path, compiled=False) as server:
        page = devices.open(PHONE, url=server.url)
        page.goto(f"/t/{short_game(page)}/review/1")
        expect(page.get_by_role("button", name="Who was winning?")).to_have_count(0)
        for _ in range(3):
            page.get_by_role("button", name="One move on").tap()
        page.wait_for_selector(READY)
        assert axe_findings(page) == []
        with page.expect_download() as saved:
            page.get_by_role("link", name="Save the record").tap()
        assert len(json.loads(saved.value.path().read_text())["moves"]) == 6
        page.locator('[data-open="menu"]').tap()
        page.get_by_role("link", name="Rules").tap()
        page.get_by_role("link", name="Back to the game").tap()
        expect(page.locator("#step")).to_have_text("3")


def test_the_chart_comes_by_itself_after_being_put_off(devices):
    page = devices.open(PHONE)
    code = short_game(page)
    page.route("**/chances", lambda route: route.fulfill(status=429, json={"reason": "too-many"}), times=1)
    page.route("**/chances", lambda route: route.fulfill(status=202), times=1)
    page.goto(f"/t/{code}/review/1")
    expect(page.locator("polyline.line")).to_have_count(2, timeout=300_000)
