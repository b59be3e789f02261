"""The offline app in Firefox and in WebKit: one visit, and then a game from the snapshot, with no host."""

import re

import pytest

import rainbowcards as rc
from tests.browser.offline_app import OFFLINE_READY
from tests.browser.other_browsers import OTHER_BROWSERS, Browser
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

INTERPRETER = "async () => (await fetch('app/test/interpreter')).json()"
RECORD = "async () => (await window.fetch(`api/tables/${window.location.pathname.split('/').at(-1)}/record`)).json()"


class Frame(Browser):
    """The app's frame, which starts in the window's corner."""

    def __init__(self, browser):
        self._browser, self._perform = browser, browser._perform

    def _evaluate(self, expression):
        within = f"((window, document) => {expression})(frames[0], frames[0].document)"
        return self._browser._evaluate(within)


@pytest.mark.parametrize("name", OTHER_BROWSERS)
def test_a_game_is_played_to_its_end_with_no_host(name, app_folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tests.browser.other_browsers.PATIENCE", 240)  # WebKit is slow to start the interpreter
    with OTHER_BROWSERS[name](tmp_path / name) as browser:
        with StaticHost(app_folder) as host:
            browser.goto(host.url)
            browser.wait_for(OFFLINE_READY)
        first = browser.evaluate(INTERPRETER)
        browser.evaluate("() => { localStorage.settings = JSON.stringify({ fast: true }); }")
        browser.goto(f"{host.url}?again")
        page = Frame(browser)
        page.tap('a[href*="new/jellyfish"]')
        page.tap("[data-play]")
        made = page.play_to_the_end()
        (tmp_path / "result.png").write_bytes(browser.screenshot())
        played = rc.replay(page.evaluate(RECORD))
        assert browser.evaluate(INTERPRETER) == first | {"wasm_trampoline": 0, "error_marker": "symbol"}

        for step, shown, address in [(-1, "[data-play]", "#new/j"), (-1, ".games", ""), (2, "#stage", "#t/")]:
            browser.evaluate("(step) => { setTimeout(() => history.go(step)); }", step)
            page.wait_for(shown)
            assert re.match(address or "$", browser.evaluate("() => location.hash"))
        browser.evaluate("() => { document.body.id = 'before'; setTimeout(() => location.reload()); }")
        browser.wait_for(f"{OFFLINE_READY} body:not(#before)")
        page.wait_for("#stage")
    assert played.winners
    assert made == [str(step.move) for step in played.steps if step.seat == 0]
