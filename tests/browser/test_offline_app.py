"""The offline app's starts: a first visit, later ones from the snapshot, and those that fail."""

import re

import pytest
from playwright.sync_api import expect

import rainbowcards as rc
from rainbowcards.offline.building.pages import SCRIPTS
from rainbowcards.web.pages.setup.picks import Picks
from tests.browser.devices import HERE, HOME_NETWORK, PHONE, api, axe_findings, bot, sit_down
from tests.browser.offline_app import HOLD_INTERPRETER, STORED, Tablet, shows_notice
from tests.browser.other_browsers import wait_until
from tests.browser.players import next_move, play_to_the_end, tap_move, version
from tests.browser.visits import for_grown_ups, press_play
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

SNAPSHOT = "caches.match('snapshot/memory')"
SNAPSHOT_HAS = f"""async (words) => {{
  const text = new TextDecoder("latin1").decode(await (await {SNAPSHOT}).arrayBuffer());
  return words.filter((word) => text.includes(word));
}}"""
FLIP_A_BIT = f"""async () => {{
  const memory = new Uint8Array(await (await {SNAPSHOT}).arrayBuffer());
  memory[memory.length >> 1] ^= 1;
  const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  await (await caches.open(name)).put("snapshot/memory", new Response(memory));
}}"""


@pytest.fixture
def host(app_folder):
    with StaticHost(app_folder) as running:
        yield running


def interpreter(page):
    return page.request.get("/test/interpreter").json()


def kept_pages(page):
    return [key for key in page.shell.evaluate(STORED) if key.startswith("page/")]


def test_a_first_visit_has_a_start_page_and_a_way_back_and_outlasts_a_cut_download(playwright, host, tmp_path):
    host.sends_large_files.clear()
    with Tablet(playwright, tmp_path) as tablet:
        page = tablet.visit(f"{host.url}app/new/rainbow?picks=x")
        expect(page.shell).to_have_url(f"{host.url}#new/rainbow?picks=x")
        page.shell.close()

        page = tablet.visit(host.url)
        page.wait_for_selector("html.listening")
        for_grown_ups(page)
        page.locator('a[href="rules/rainbow"]').tap()
        expect(page.shell.locator("#loading")).to_be_visible()
        page.go_back()
        page.locator('[data-open="languages"]').tap()
        page.locator('[data-language="cs"]').tap()
        expect(page.locator("h1")).to_have_text("Co si zahrajeme?")
        assert page.shell.url == host.url
        page.locator('a[href="new/jellyfish"]').tap()

        host.cut_off_after = 1_000_000
        host.sends_large_files.set()
        assert shows_notice(page, "cut-off")
        assert axe_findings(page.shell) == []
        page.shell.locator("#cut-off summary").tap()
        report = rf"rainbowcards {page.release}: cut-off, while downloading\n.*Error.*\nMozilla.*in a tab"
        assert re.fullmatch(report, page.shell.locator("#cut-off pre").inner_text())

        host.cut_off_after = None
        host.asked.clear()
        page.shell.get_by_role("button", name="Zkusit znovu").tap()
        page.wait_until_ready()
        assert 0 < sum("/files/" in path for path in host.asked) < 4, "the download goes on from where it was"
        expect(page.locator("[data-play]")).to_contain_text("Hrát")
    assert tablet.faults == []


def test_with_no_host_a_game_outlasts_a_kill_and_the_start_page_and_the_set_ups_are_true_from_the_first(tablet):
    page = tablet.visit(tablet.host.url)
    page.locator('a[href*="new/jellyfish"]').first.tap()
    code, made = press_play(page), []
    for _ in range(2):
        made.append(next_move(page))
        tap_move(page, made[-1])
    shown, first = version(page), interpreter(page)
    assert first | {"wasm_trampoline": 0, "error_marker": "symbol"} == first, "no wasm-gc, which crashes iPadOS 18"
    tablet.kill()

    page = tablet.start().visit(tablet.host.url, HOLD_INTERPRETER)
    # Whether there was time to keep the start page or not, none is shown without the game.
    page.wait_for_selector(f'html[data-placeholder], a[href="t/{code}"]', state="attached")
    page.shell.evaluate("releaseInterpreter()")
    page.locator(f'a[href="t/{code}"]').tap()
    made.append(next_move(page))
    assert version(page) >= shown
    assert interpreter(page) == first, "it started from the same snapshot"
    tap_move(page, made[-1])
    next_move(page)
    wait_until(lambda: len(kept_pages(page)) == 3, "the start page and the set-ups to be kept")
    page.shell.close()

    page = tablet.visit(tablet.host.url, HOLD_INTERPRETER)
    page.locator(f'a[href="t/{code}"]').tap()
    page.shell.evaluate("releaseInterpreter()")
    made += play_to_the_end(page)
    played = rc.replay(api(page, f"/tables/{code}/record"))
    assert played.winners
    assert made == [str(step.move) for step in played.steps if step.seat == 0]

    wait_until(lambda: len(kept_pages(page)) == 3, "the pages to be kept again")
    player = page.request.get("/family-file").json()["players"][0]["id"]
    assert page.request.post(f"/players/{player}", {"name": "Philomena"}).ok
    assert kept_pages(page) == [], "no set-up is kept that shows the old name"
    wait_until(lambda: len(kept_pages(page)) == 3, "the pages to be kept again")
    page.shell.close()
    page = tablet.visit(tablet.host.url, HOLD_INTERPRETER)
    page.locator('a[href*="new/rainbow"]').first.tap()
    expect(page.locator(".player").first).to_contain_text("Philomena")
    page.locator("html.listening [data-play]").tap()
    expect(page.shell.locator("#loading")).to_be_visible()
    page.shell.evaluate("releaseInterpreter()")
    assert next_move(page)


def test_launches_from_one_snapshot_deal_differently_and_a_damaged_one_is_made_again_without_the_family(tablet):
    hands, snapshots = [], []
    for _ in range(2):
        page = tablet.visit(tablet.host.url).wait_until_ready()
        page.request.get("/test/unseeded")
        seats = [HERE | {"name": "Philomena"}, bot()]
        codes = [api(page, "/tables", {"game": "rainbow", "seats": seats})["code"] for _ in range(3)]
        hands.append([api(page, f"/tables/{code}")["view"]["hand"] for code in codes])
        snapshots.append(interpreter(page)["import_id"])
    assert snapshots[0] == snapshots[1]
    assert hands[0] != hands[1]

    page.shell.evaluate(FLIP_A_BIT)
    page.reload()
    expect(page.locator(".unfinished li")).to_have_count(6)
    made_again = interpreter(page)["import_id"]
    assert made_again != snapshots[0]
    assert page.shell.evaluate(SNAPSHOT_HAS, [made_again, "Philomena", *codes]) == [made_again]


def test_a_launch_that_crashes_is_not_tried_from_the_snapshot_again(browser):
    """Each import of the module is a launch, and one that is not ended has crashed."""
    launches = """async (endings) => {
      const plans = [];
      for (const ending of endings) {
        const { beginLaunch, endLaunch } = await import(`./launches.js?${plans.length}`);
        plans.push(await beginLaunch());
        if (ending === "left") dispatchEvent(new Event("pagehide"));
        else if (ending !== "crashed") await endLaunch(ending);
      }
      return plans;
    }"""
    story = [("make", "made"), ("restore", "left"), ("restore", "restored"), ("restore", "crashed"), ("make", "made")]
    story += [("restore", "crashed"), ("make", "crashed"), ("skip", "none"), ("skip", "none")]
    with browser.new_context() as context, StaticHost(SCRIPTS) as host:
        shell = context.new_page()
        shell.goto(host.url)
        shell.evaluate("document.body.dataset.version = 'one'")
        assert shell.evaluate(launches, [ending for _, ending in story]) == [plan for plan, _ in story]


def test_a_class_link_offers_to_install_and_a_second_tab_takes_over(tablet):
    link = f"{tablet.host.url}app/new/rainbow?picks={Picks(rounds=3, prize='A & B').for_link()}"
    page = tablet.visit(link).wait_until_ready()
    expect(page.shell.get_by_role("button", name="Install")).to_be_visible()
    code = press_play(page)
    expect(page.locator(".levels")).to_have_attribute("aria-label", "Round 1 of 3. A & B")
    expect(page.shell.get_by_role("button", name="Install")).to_be_hidden()
    assert "invitations" not in page.content()

    code = sit_down(page, "jellyfish", [HERE, bot()])
    second = tablet.visit(f"{tablet.host.url}app/t/{code}").wait_until_ready()
    assert shows_notice(page, "elsewhere")
    assert page.shell.locator("iframe").count() == 0
    assert next_move(second)

    second.shell.evaluate("location.hash = 'art/logo.svg'")
    assert shows_notice(second, "failed"), "what is no page leaves a way back"
    assert second.shell.url == tablet.host.url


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
