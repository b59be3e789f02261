"""What the table's page does about slips, sleep, speech and secrets."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, OPEN, PHONE, READY, api, bot, sit_down
from tests.browser.players import next_move, tap, tap_move, version
from tests.servers import Server

pytestmark = pytest.mark.slow

# With plain cards only, a turn is always one placement and one pass.
PLAIN = {"red-yellow": 15, "green-blue": 15, "red-blue": 15, "yellow-green": 15}

VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
speechSynthesis.speak = (utterance) => { said.push(utterance.text); utterance.onend(); };
"""


def phase(page, code):
    return api(page, f"/tables/{code}")["view"]["phase"]


@pytest.mark.parametrize("gap", [0, 150])
def test_a_double_tap_is_one_move(devices, gap):
    page = devices.open()
    code = sit_down(page, "jellyfish", [HERE, bot()], deck={"red-blue": 30})
    next_move(page)
    before, box = version(page), page.locator(".slot").nth(1).bounding_box()
    # The second tap is timed in the page, where a busy machine cannot stretch the gap.
    page.evaluate(
        """async ([x, y, gap]) => {
          for (const detail of [1, 2]) {
            document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
            await new Promise((resolve) => setTimeout(resolve, gap));
          }
        }""",
        [box["x"] + 5, box["y"] + 50, gap],
    )
    page.wait_for_selector(f"{READY} .phase-pass", state="attached")
    assert api(page, f"/tables/{code}")["version"] == before + 1


def test_undo_takes_back_a_placement_but_never_a_draw(devices):
    page = devices.open()
    code = sit_down(page, "jellyfish", [HERE, bot()], deck=PLAIN)
    move = next_move(page)
    hand, undo = api(page, f"/tables/{code}")["view"]["hand"], page.get_by_label("Undo")
    expect(undo).to_have_count(0)
    tap_move(page, move)
    tap(page, '[data-post="undo"]')
    assert (phase(page, code), api(page, f"/tables/{code}")["view"]["hand"]) == ("place", hand)
    expect(page.locator(".segment")).to_have_count(0)
    expect(undo).to_have_count(0)

    sit_down(page, "rainbow", [HERE, bot()])
    tap_move(page, "draw")
    expect(undo).to_have_count(0)


def test_a_moment_to_cancel(devices):
    page = devices.open(moment=True)
    code = sit_down(page, "rainbow", [HERE, bot()])
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    page.locator(f'{READY} [data-move="draw"]').tap()
    page.get_by_role("button", name="Cancel").tap()
    page.clock.resume()
    page.wait_for_selector(READY)
    assert phase(page, code) == "choose"
    tap_move(page, "draw")
    assert phase(page, code) == "discard"


def test_speech_is_on_request_and_stays_on_after_a_reload(devices):
    page = devices.open()
    page.add_init_script(VOICE)
    sit_down(page, "jellyfish", [HERE, bot()])
    next_move(page)
    question = page.locator("h1").inner_text()
    assert page.evaluate("said") == []
    page.get_by_label("Say it aloud").tap()
    assert page.evaluate("said") == [question]

    page.locator('[data-open="menu"]').tap()
    page.get_by_role("switch", name="Speech").tap()
    page.reload()
    next_move(page)
    assert page.evaluate("said.at(-1)") == question


def test_without_a_voice_the_game_goes_on_quietly(devices):
    page = devices.open(language="cs", speech=True)
    page.add_init_script(VOICE)
    code = sit_down(page, "jellyfish", [HERE, bot()], deck=PLAIN)
    page.locator("[data-speak]").tap()
    tap_move(page, next_move(page))
    assert (phase(page, code), page.evaluate("said")) == ("pass", [])


def test_lifting_the_curtain_marks_what_was_lost_and_gained(devices):
    page = devices.open()
    deck = {f"{shape}-{place}": 1 for shape in ("circle", "square", "octagon") for place in range(1, 8)}
    code = sit_down(page, "rainbow", [HERE, HERE], deck=deck, open_hands=False)
    tap(page, ".curtain")
    tap_move(page, "steal 1")
    given = next_move(page)
    assert given.startswith("give"), "the victim's standing answer needs no handover"
    stolen = page.locator(".slot.gained").get_attribute("data-card")
    tap_move(page, given)
    assert stolen not in page.content()
    tap(page, ".curtain")
    expect(page.locator(".slot.gained")).to_have_attribute("data-card", given.split()[1])
    expect(page.locator(".news .lost .card use")).to_have_attribute("href", f"art/rainbow.svg#{stolen}")
    assert stolen not in api(page, f"/tables/{code}")["view"]["hand"]


def test_the_memory_aid_shows_what_this_seat_has_seen(devices):
    page = devices.open(memory=True)
    code = sit_down(page, "rainbow", [HERE, bot()])
    view = api(page, f"/tables/{code}")["view"]
    page.locator('[data-open="memory"]').tap()
    seen = [card for card in [*view["hand"], view["board"]["top_discard"]] if "-" in card]
    expect(page.locator(".memory li")).to_have_count(49)
    shown = page.locator(".memory li:not(.unknown) .card use").evaluate_all("uses => uses.map(u => u.href.baseVal)")
    assert sorted(address.partition("#")[2] for address in shown) == sorted(seen)


def test_a_hint_points_at_a_move_until_the_host_turns_hints_off(devices):
    page = devices.open()
    code = sit_down(page, "jellyfish", [HERE, bot()])
    next_move(page)
    hint = api(page, f"/tables/{code}/hint?language=en")
    page.locator("[data-hint]").tap()
    expect(page.locator(".hinted")).to_have_attribute("data-move", hint["move"])
    expect(page.locator("#caption")).to_have_text(hint["reason"])
    page.locator('[data-open="menu"]').tap()
    page.get_by_role("switch", name="Hints for everyone").tap()
    expect(page.locator("[data-hint]")).to_have_count(0)


def test_a_phone_that_slept_catches_up_by_itself(devices):
    host = devices.open()
    code = sit_down(host, "jellyfish", [HERE, OPEN], deck=PLAIN)
    phone = devices.open(PHONE)
    api(phone, f"/tables/{code}/join", {"name": "Ben"})
    sockets = []

    def wire(socket):
        """The first socket goes silent without closing, as one does on a phone that sleeps."""
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()

    phone.route_web_socket("**/socket", wire)
    phone.goto(f"/t/{code}")
    for _ in range(2):
        tap_move(host, next_move(host))
    expect(phone.locator("[data-move]")).to_have_count(0)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert next_move(phone).startswith("place")
    assert version(phone) == version(host)


def test_a_name_is_text(devices):
    page, name = devices.open(), """<img src=x>"'&amp;%s{0}"""
    sit_down(page, "jellyfish", [{"kind": "here", "name": name}, HERE], deck=PLAIN, open_hands=False)
    expect(page.locator(".curtain")).to_contain_text(name)
    tap(page, ".curtain")
    for _ in range(2):
        tap_move(page, next_move(page))
    expect(page.locator("#announcer")).to_contain_text(name)
    assert page.locator("img").count() == 0


def test_with_open_hands_everyone_is_called_by_name(devices):
    page = devices.open()
    sit_down(page, "jellyfish", [HERE, HERE], deck=PLAIN, open_hands=True)
    for _ in range(2):
        expect(page.locator("h1")).to_contain_text("Fox: Which card")
        tap_move(page, next_move(page))
    expect(page.locator("h1")).to_contain_text("Owl: Which card")
    expect(page.locator("#announcer")).to_contain_text("to Owl.")
    expect(page.locator('.hand-area .face use[href$="owl"]')).to_be_attached()


def test_the_host_is_told_when_nobody_is_there_to_move(devices):
    host = devices.open()
    code = sit_down(host, "jellyfish", [OPEN, HERE])
    api(devices.open(), f"/tables/{code}/join", {"name": "Ben"})
    expect(host.locator("h1")).to_have_text("Ben is to move, but is away.", timeout=60_000)
    api(host, f"/tables/{code}/seats/0", OPEN)
    expect(host.locator("h1")).to_have_text("Waiting for someone to take the free seat.")
    expect(host.locator(".prompt a")).to_have_attribute("href", f"t/{code}/seats")


def test_an_open_page_goes_back_with_a_restored_backup(devices, tmp_path):
    database, backup = tmp_path / "tables.db", tmp_path / "backup.db"
    with Server(tmp_path, compiled=False) as server:
        page = devices.open(url=server.url)
        sit_down(page, "jellyfish", [HERE, bot()], deck=PLAIN)
        move, backed_up = next_move(page), version(page)
        with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as reader:
            reader.execute("VACUUM INTO ?", [str(backup)])
        tap_move(page, move)
        server.stop()
        server.database = str(backup)
        server.start()
        page.wait_for_selector(f'{READY} #stage[data-version="{backed_up}"]', state="attached")
        page.wait_for_load_state()
        tap_move(page, move)
