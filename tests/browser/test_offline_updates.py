"""The offline app changes to a newer build without a hang, and loses nothing by it."""

import random
import re
import time
from contextlib import suppress
from threading import Timer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

import rainbowcards as rc
from tests.browser.devices import HERE, READY, api, bot, sit_down
from tests.browser.offline_app import STORED, Tablet, next_release, release_of
from tests.browser.players import QUICK_DECKS, next_move, play_to_the_end, tap_move
from tests.browser.visits import press_play
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return Boolean(registration.waiting);
}"""
LEAVE_A_REQUEST_OPEN = """() => new Promise((resolve) => {
  navigator.serviceWorker.onmessage = () => resolve();
  fetch("app/album");
})"""
SILENT_INTERPRETER = "window.Worker = class { constructor() { window.isStarting = true; } terminate() {} }"


def has_started(page, release):
    page.shell.wait_for_selector(f'body[data-version="{release}"]')
    return page.wait_until_ready()


def test_an_update_is_taken_whole_and_at_the_start_page_though_a_tab_was_closed_in_mid_request(tablet, tmp_path):
    host = tablet.host
    page = tablet.visit(host.url).wait_until_ready()
    code = sit_down(page, "jellyfish", [HERE, bot()], deck=QUICK_DECKS["jellyfish"])
    first, snapshot = page.release, page.request.get("/test/interpreter").json()
    page.shell.evaluate(LEAVE_A_REQUEST_OPEN)
    table = page.shell.url
    page.shell.close()
    page = tablet.visit(table).wait_until_ready()

    second = next_release(host.folder, tmp_path / "next")
    host.folder = tmp_path / "next"
    changed = host.folder / "files" / f"{release_of(host.folder)['files']['index.html'][0]}.bin"
    whole = changed.read_bytes()
    changed.write_bytes(whole[:100])
    with host:
        assert not page.shell.evaluate(LOOK_FOR_UPDATE), "an update that is not whole is not taken"
        changed.write_bytes(whole)
        assert page.shell.evaluate(LOOK_FOR_UPDATE)
    made = play_to_the_end(page)
    assert page.release == first, "an update waits while a table is open"

    page.evaluate("location.assign('./')")
    has_started(page, second)
    assert page.request.get("/test/interpreter").json() != snapshot, "a snapshot serves one build"
    assert made == [str(step.move) for step in rc.replay(api(page, f"/tables/{code}/record")).steps if step.seat == 0]
    assert {urlsplit(url).netloc for url in tablet.asked if url.startswith("http")} == {urlsplit(host.url).netloc}


def test_builds_are_published_at_random_moments(request, tablet, tmp_path):
    """Each visit is closed with requests open. Every fifth goes to a table; the rest have a silent interpreter."""
    if not (count := request.config.getoption("publishings")):
        pytest.skip("it takes minutes; give --publishings 50")
    luck, host, starts, seen = random.Random(1), tablet.host, [], set()
    page = tablet.visit(host.url).wait_until_ready()
    code = sit_down(page, "jellyfish", [HERE, HERE], open_hands=True)
    # These builds share their Python, and are changed to share its snapshot, which saves a slow start for each.
    share_snapshot = {
        "shell/shell.js": lambda text: re.sub(r"kept\?\.version===\w+", "kept", text),
        "shell/worker.js": lambda text: re.sub(r"layout\?\.version!==\w+", "!layout", text),
    }
    page.shell.close()
    with host:
        for number in range(count):
            folder = tmp_path / f"build-{number}"
            latest = next_release(host.folder, folder, share_snapshot if number == 0 else {})
            publishing = Timer(luck.uniform(0, 1.5), setattr, [host, "folder", folder])
            publishing.start()
            began, page = time.monotonic(), tablet.visit(host.url, SILENT_INTERPRETER if number % 5 else None)
            if number % 5:
                page.shell.wait_for_function("window.isStarting", polling=50)
            else:
                _go_to_the_table(page, code)
            starts.append(time.monotonic() - began)
            publishing.join()
            seen.add(page.release)
            page.shell.wait_for_function("document.dispatchEvent(new Event('visibilitychange'))")
            time.sleep(luck.choice([0, luck.uniform(0, 1.5)]))
            page.shell.wait_for_function("[1, 2, 3].map(() => void fetch('app/album').catch(() => {}))")
            assert page.shell.locator("html").get_attribute("data-notice") is None
            _close(page.shell)
            print(number, f"{starts[-1]:.1f} s", len(seen), flush=True)
        page = has_started(tablet.visit(host.url), latest)
    page.locator(f'a[href="t/{code}"]').tap()
    tap_move(page, next_move(page))
    print(f"{count} publishings, {len(seen)} builds seen; the slowest visit took {max(starts):.1f} s")


def _close(shell):
    """Chromium can miss a request to close a tab that is loading again, and Playwright would wait for ever."""
    for _ in range(100):
        with suppress(Error):
            shell.close(run_before_unload=True)
            shell.wait_for_event("close", timeout=500)
        if shell.is_closed():
            return
    raise AssertionError("the tab does not close")


def _go_to_the_table(page, code):
    """As a child would, who taps again if the start page is loaded anew."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            assert page.shell.locator("html").get_attribute("data-notice") is None
            if page.locator(f"{READY} #stage").count():
                return
            page.locator(f'a[href="t/{code}"]').tap(timeout=200)
        except Error:
            continue
    raise AssertionError("the app hangs")


def test_the_store_of_an_earlier_release_opens_whole_after_an_update_from_it(request, playwright, app_folder, tmp_path):
    if not (earlier := request.config.getoption("earlier_app")):
        pytest.skip("give --earlier-app a build of an earlier release")
    with Tablet(playwright, tmp_path) as tablet, StaticHost(earlier) as host:
        page = tablet.visit(host.url).wait_until_ready()
        page.locator('a[href*="new/jellyfish"]').first.tap()
        page.locator("[data-play]").tap()
        tap_move(page, next_move(page))
        waiting = page.url.rpartition("/")[2]
        next_move(page)
        short = {"game": "jellyfish", "seats": [HERE | {"name": "Žofie"}, HERE], "deck": QUICK_DECKS["jellyfish"]}
        finished = api(page, "/tables", short | {"open_hands": True})["code"]
        while not (table := api(page, f"/tables/{finished}"))["winners"]:
            api(page, f"/tables/{finished}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
        [player] = [key.rpartition("/")[2] for key in page.shell.evaluate(STORED) if key.startswith("family/player/")]
        changes = {"name": "Philomena", "avatar": "owl", "reads": False, "help": "hints", "goals": {"jellyfish": 4}}
        assert page.request.post(f"/players/{player}", changes).ok
        deck = {"id": "0123456789abcdef", "name": "Naše krabice", "cards": QUICK_DECKS["rainbow"]}
        assert page.request.post("/deck-editor/rainbow/keep", deck).ok
        family, record = page.request.get("/family-file").json(), api(page, f"/tables/{finished}/record")
        view, before = api(page, f"/tables/{waiting}")["view"], page.shell.evaluate(STORED)
        page.shell.evaluate("localStorage.language = JSON.stringify('cs')")

        host.folder = app_folder
        assert page.shell.evaluate(LOOK_FOR_UPDATE)
        page.shell.evaluate("location.hash = ''")
        has_started(page, release_of(app_folder)["version"])

        expect(page.locator("html")).to_have_attribute("lang", "cs")
        after, now = page.shell.evaluate(STORED), page.request.get("/family-file").json()
        assert all(after[key] == text for key, text in before.items() if key.startswith("entry/"))
        assert api(page, f"/tables/{finished}/record") == record
        assert api(page, f"/tables/{waiting}")["view"].items() >= view.items()
        for kind in ("players", "decks", "pictures"):
            [was], [has] = family[kind], now[kind]
            assert has.items() >= was.items()
        page.reload()
        page.locator(f'a[href="t/{waiting}"]').tap()
        tap_move(page, next_move(page))
        page.goto("/new/jellyfish")
        press_play(page)
    assert tablet.faults == []
