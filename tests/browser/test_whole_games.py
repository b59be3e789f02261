"""Whole games at the table's page: by touch, by keyboard, on a shared screen and far apart."""

import re

import pytest
from playwright.sync_api import expect

import rainbowcards as rc
from tests.browser.devices import HERE, HOME_NETWORK, OPEN, PHONE, READY, TABLET, api, bot, sit_down
from tests.browser.players import ACTION, QUICK_DECKS, next_move, play_to_the_end, tap, tap_move, version
from tests.servers import Server

GAMES = ["jellyfish", "rainbow"]
SHORT = {"jellyfish": {"goal": 3}, "rainbow": {"goal": 6}}

COUNT_FLIGHTS = """
window.flights = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  flights += this.matches(".flying");
  return animate.apply(this, how);
};
"""


def moves_of(record, seat):
    return [str(step.move) for step in rc.replay(record).steps if step.seat == seat]


@pytest.mark.parametrize(("game", "options"), [("jellyfish", {"variant": "professor"}), ("rainbow", {"rainbows": 3})])
@pytest.mark.slow
@pytest.mark.journey
def test_a_game_by_touch_is_recorded_and_played_again(devices, game, options):
    page = devices.open(PHONE)
    code = sit_down(page, game, [HERE, bot()], options=options | {"goal": 4})
    made = play_to_the_end(page)

    record = api(page, f"/tables/{code}/record")
    assert moves_of(record, 0) == made
    assert rc.replay(record).winners == api(page, f"/tables/{code}")["winners"] != []
    assert page.locator(".result .crown").count() == len(rc.replay(record).winners)

    tap(page, '[data-post="next"]')
    expect(page.locator("#stage")).to_have_attribute("data-game", "2")


@pytest.mark.slow
def test_an_animated_game_leaves_nothing_hidden_or_in_the_air(devices):
    page = devices.open(TABLET, animated=True, fast=True)
    page.add_init_script(COUNT_FLIGHTS)
    code = sit_down(page, "jellyfish", [HERE, bot(), bot()], deck=QUICK_DECKS["jellyfish"], options={"goal": 3})
    play_to_the_end(page)
    record = api(page, f"/tables/{code}/record")
    assert page.evaluate("flights") >= len(record["moves"]) + len(record["chance"])
    expect(page.locator(".flying, .arriving")).to_have_count(0)
    expect(page.locator(".result")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_game_by_keyboard_never_loses_focus_and_is_announced(devices, game):
    page = devices.open()
    code = sit_down(page, game, [HERE, bot()], deck=QUICK_DECKS[game], options=SHORT[game])
    made = 0
    while (move := next_move(page)) or made < 12:
        focused = page.locator(":focus")
        if move:
            expect(page.locator("#announcer p").last).to_have_text(page.locator("h1").inner_text())
            for _ in range(page.locator("[data-move]").count()):
                assert focused.get_attribute("aria-label")
                if focused.get_attribute("data-move") != move:
                    page.keyboard.press("ArrowRight")
            assert focused.get_attribute("data-move") == move
            made += 1
        else:
            if page.locator(".finale").count():
                page.keyboard.press("ArrowLeft")
                page.keyboard.press("Enter")
            expect(focused).to_have_text("Play again")
        before = version(page)
        page.keyboard.press("Enter")
        page.wait_for_selector(f'{READY} #stage:not([data-version="{before}"])', state="attached")
    assert api(page, f"/tables/{code}")["winners"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_shared_screen_hides_each_hand_through_reloads(devices, game):
    page = devices.open(TABLET)
    code = sit_down(page, game, [HERE, HERE], deck=QUICK_DECKS[game], options=SHORT[game], open_hands=False)
    handovers = 0
    while move := next_move(page):
        if move != "curtain":
            tap_move(page, move)
            continue
        assert page.locator(".slot").count() == 0
        if handovers == 0:
            if answer := page.reload():  # the app's pages come by no network
                assert "no-store" in answer.headers["cache-control"]
                assert "slot" not in answer.text()
        elif handovers == 1:
            page.goto(f"/rules/{game}")
            page.go_back()
        page.wait_for_selector(f"{READY} .curtain")
        assert page.locator(".slot, [data-move]").count() == 0
        assert api(page, f"/tables/{code}")["view"]["hand"] == []
        tap(page, ".curtain")
        hand = page.locator(".hand:not(.tips) .slot").evaluate_all("slots => slots.map(slot => slot.dataset.card)")
        assert sorted(hand) in ([], sorted(api(page, f"/tables/{code}")["view"]["hand"]))
        handovers += 1
    assert handovers > 0
    assert api(page, f"/tables/{code}")["winners"]


@pytest.mark.slow
def test_a_championship_keeps_score_and_names_the_prize(devices):
    page, prize = devices.open(), "<b>Ice cream</b>"
    championship = {"rounds": 3, "prize": prize}
    table = {"deck": QUICK_DECKS["rainbow"], "options": SHORT["rainbow"], "championship": championship}
    code = sit_down(page, "rainbow", [HERE, bot()], **table)
    scores = [0, 0]
    for number in range(1, 4):
        expect(page.locator(".levels")).to_have_attribute("aria-label", f"Round {number} of 3. {prize}")
        play_to_the_end(page)
        points = rc.replay(api(page, f"/tables/{code}/record?game={number}")).view(None).points
        scores = [score + point for score, point in zip(scores, points, strict=True)]
        expect(page.locator(".tally")).to_have_text([f"Points: {score}" for score in scores])
        if number < 3:
            tap(page, '[data-post="next"]')
    expect(page.locator("h1")).to_contain_text(re.compile("Champions?: .*The last round: ."))
    expect(page.locator(".round-and-prize")).to_contain_text(f"The prize: {prize}")


@pytest.mark.slow
def test_three_devices_play_one_table_through_a_restart(devices, tmp_path):
    with Server(tmp_path, compiled=False) as server:
        host = devices.open(url=server.url)
        code = sit_down(host, "jellyfish", [HERE, OPEN, OPEN], deck=QUICK_DECKS["jellyfish"], options={"goal": 3})
        pages = [host]
        for name in ("Ben", "Eva"):
            page = devices.open(PHONE, url=f"http://{HOME_NETWORK}:{server.port}")
            page.goto(f"/t/{code}")
            page.evaluate(
                "async ([url, name]) => (await import('/static/scripts/lib/api.js')).request('POST', url, {name})",
                [f"/api/tables/{code}/join", name],
            )
            page.reload()
            pages.append(page)

        made = []
        while (seat := (table := api(host, f"/tables/{code}"))["view"]["to_move"]) is not None:
            if len(made) == 5:
                server.kill()
                for page in pages:
                    expect(page.locator("#offline")).to_be_visible()
                server.start()
                for page in pages:
                    expect(page.locator("#offline")).to_be_hidden(timeout=30_000)
            pages[seat].wait_for_selector(f'#stage[data-version="{table["version"]}"]', state="attached")
            made.append(next_move(pages[seat]))
            tap_move(pages[seat], made[-1])

        assert api(host, f"/tables/{code}/record")["moves"] == made
        for page in pages:
            page.wait_for_selector(ACTION)
            assert version(page) == table["version"]
