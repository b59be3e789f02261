"""Each game from the start page to its end, in Firefox and in WebKit."""

import pytest

import rainbowcards as rc
from rainbowcards.games import catalog
from tests.browser.other_browsers import OTHER_BROWSERS
from tests.browser.players import QUICK_DECKS

pytestmark = pytest.mark.slow

# As if a deck that makes for a short game had been played last time.
REMEMBER = """([game, deck]) => {
  localStorage.settings = JSON.stringify({ fast: true });
  localStorage.seats = JSON.stringify([{ name: "Žofie" }, { kind: "bot" }]);
  localStorage[`picks-${game}`] = JSON.stringify({ deck });
}"""
NOTE_ERRORS = """() => {
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.blockedURI)));
  }
}"""
RECORD = "async () => (await fetch(`api/tables/${location.pathname.split('/').at(-1)}/record`)).json()"


@pytest.fixture(scope="module", params=OTHER_BROWSERS)
def other_browser(request, tmp_path_factory):
    with OTHER_BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.mark.parametrize("game", catalog.NAMES)
def test_a_game_is_played_to_its_end(other_browser, server, game, tmp_path):
    """Under a name of its own, each game finds a browser that the server does not remember."""
    browser = other_browser
    browser.goto(server.url.replace("127.0.0.1", "localhost") if game == "rainbow" else server.url)
    browser.evaluate(REMEMBER, [game, QUICK_DECKS[game]])
    browser.tap(f'a[href*="new/{game}"]')
    browser.wait_for('#setup[data-picks*="Žofie"]')
    (tmp_path / "setup.png").write_bytes(browser.screenshot())
    browser.tap("[data-play]")
    browser.wait_for("body:not(.busy) [data-move]:focus")
    browser.evaluate(NOTE_ERRORS)
    (tmp_path / "table.png").write_bytes(browser.screenshot())
    made = browser.play_to_the_end()
    (tmp_path / "result.png").write_bytes(browser.screenshot())

    played = rc.replay(browser.evaluate(RECORD))
    assert played.winners
    assert made == [str(step.move) for step in played.steps if step.seat == 0]
    assert browser.evaluate("() => [errors, document.getElementById('too-old').hidden]") == [[], True]
