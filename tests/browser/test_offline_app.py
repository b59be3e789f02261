"""The offline app loses nothing: with no host, through kills and updates, and with storage that fails."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import rainbowcards as rc
from rainbowcards.web.pages.setup.picks import Picks
from tests.browser.devices import HERE, HOME_NETWORK, PHONE, api, axe_findings, bot, sit_down
from tests.browser.offline_app import PATIENCE_MS, Tablet, next_release
from tests.browser.players import QUICK_DECKS, next_move, play_to_the_end, tap_move, version
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return Boolean(registration.waiting);
}"""
# Chromium lets a small write past its quota, so the transaction is ended as it is on a full device.
FILL_STORAGE = """(isFull) => {
  self.realAdd ??= IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...what) {
    realAdd.apply(this, what).onsuccess = () => isFull && this.transaction.abort();
  };
}"""


@pytest.fixture
def tablet(playwright, tmp_path):
    with Tablet(playwright, tmp_path / "profile") as running:
        yield running
    assert running.faults == []


@pytest.fixture
def host(app_folder):
    with StaticHost(app_folder) as running:
        yield running


def release(page):
    return page.shell.locator("body").get_attribute("data-version")


def shows_notice(page, notice):
    expect(page.shell.locator(f"#{notice} h1")).to_be_visible(timeout=PATIENCE_MS)
    return True


def test_both_games_are_played_with_no_host_through_a_kill_and_an_update(tablet, host, tmp_path):
    page = tablet.visit(host.url).wait_until_ready()
    expect(page.shell.locator("#ready")).to_contain_text("Ready to play without the internet")
    first = release(page)
    host.stop()
    tablet.stop()

    page = tablet.start().visit(host.url)
    page.locator('a[href*="new/jellyfish"]').first.tap()
    page.locator("[data-play]").tap()
    made = []
    for _ in range(3):
        made.append(next_move(page))
        tap_move(page, made[-1])
    code, shown = page.url.rpartition("/")[2], version(page)
    assert len(page.shell.workers) == 1
    tablet.kill()

    page = tablet.start().visit(host.url).wait_until_ready()
    page.locator(f'a[href="t/{code}"]').tap()
    next_move(page)
    assert version(page) >= shown

    second = next_release(host.folder, tmp_path / "next")
    host.folder, host.cut_off_after = tmp_path / "next", None
    missing = max((host.folder / "files").iterdir(), key=lambda file: file.stat().st_mtime)
    whole = missing.read_bytes()
    missing.write_bytes(whole[:100])
    host.start()
    assert not page.shell.evaluate(LOOK_FOR_UPDATE), "an update that is not whole is not taken"
    missing.write_bytes(whole)
    assert page.shell.evaluate(LOOK_FOR_UPDATE)
    host.stop()
    made += play_to_the_end(page)
    assert release(page) == first, "an update waits while a table is open"

    page.shell.evaluate("location.hash = ''")
    page.shell.wait_for_selector(f'body[data-version="{second}"]')
    page.wait_until_ready()
    played = rc.replay(api(page, f"/tables/{code}/record"))
    assert played.winners
    assert made == [str(step.move) for step in played.steps if step.seat == 0]

    code = sit_down(page, "rainbow", [HERE, bot("expert")], options={"rainbows": 3, "goal": 6})
    play_to_the_end(page)
    assert rc.replay(api(page, f"/tables/{code}/record")).winners
    assert {urlsplit(url).netloc for url in tablet.asked if url.startswith("http")} == {urlsplit(host.url).netloc}
    host.start()


def test_a_first_visit_by_a_link_outlasts_a_cut_download_full_storage_and_a_second_tab(tablet, host):
    host.cut_off_after = 1_000_000
    page = tablet.visit(f"{host.url}app/new/rainbow?picks={Picks(rounds=3, prize='A & B').for_link()}")
    assert shows_notice(page, "cut-off")
    assert axe_findings(page.shell) == []
    host.cut_off_after = None
    host.asked.clear()
    page.shell.get_by_role("button", name="Try again").tap()
    page.wait_until_ready()
    assert 0 < sum("/files/" in path for path in host.asked) < 5, "the download goes on from where it was"
    page.locator("[data-play]").tap()
    expect(page.locator(".levels")).to_have_attribute("aria-label", "Round 1 of 3. A & B", timeout=PATIENCE_MS)

    code = sit_down(page, "jellyfish", [HERE, bot()], deck=QUICK_DECKS["jellyfish"])
    move, before = next_move(page), version(page)
    [worker] = page.shell.workers
    worker.evaluate(FILL_STORAGE, True)
    page.locator(f'[data-move="{move}"]').tap()
    expect(page.shell.locator("#not-saving")).to_be_visible(timeout=PATIENCE_MS)
    assert version(page) == api(page, f"/tables/{code}")["version"] == before
    worker.evaluate(FILL_STORAGE, False)
    tap_move(page, move)
    expect(page.shell.locator("#not-saving")).to_be_hidden()

    second = tablet.visit(f"{host.url}app/t/{code}").wait_until_ready()
    assert shows_notice(page, "elsewhere")
    assert page.shell.locator("iframe").count() == 0
    next_move(second)
    assert version(second) == before + 1

    second.shell.evaluate("location.hash = 'art/logo.svg'")
    assert shows_notice(second, "failed"), "what is no page leaves a way back"
    assert second.shell.url == host.url


@pytest.mark.parametrize(
    ("notice", "fault", "name"),
    [
        ("unsupported", "delete window.WebAssembly", "127.0.0.1"),
        ("blocked", "delete Navigator.prototype.serviceWorker", "127.0.0.1"),
        ("insecure", "", HOME_NETWORK),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so_in_its_language(browser, host, notice, fault, name):
    with browser.new_context(locale="cs", viewport={"width": PHONE[0], "height": PHONE[1]}) as context:
        context.add_init_script(fault or ";")
        shell = context.new_page()
        shell.goto(host.url.replace("127.0.0.1", name))
        expect(shell.locator(f'#{notice} h1 [lang="cs"]')).to_be_in_viewport()
        expect(shell.locator("#loading")).to_be_hidden()
