"""Hands that must stay hidden, answers that get lost, and what every screen is told."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, OPEN, PHONE, READY, api, axe_findings, bot, sit_down
from tests.browser.players import QUICK_DECKS, next_move, play_to_the_end, tap, tap_move
from tests.browser.visits import press_join
from tests.servers import Server

pytestmark = pytest.mark.slow

PLAIN = {"red-yellow": 15, "green-blue": 15, "red-blue": 15, "yellow-green": 15}
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_behind_the_curtain(page):
    page.wait_for_selector(f"{READY} .curtain")
    return page.locator(".slot").count() == 0


def join(page, code):
    page.goto(f"/t/{code}")
    press_join(page)
    page.wait_for_selector(".slot")


def test_the_curtain_falls_whenever_the_page_was_left_or_hidden_and_at_a_tap(devices):
    page = devices.open()
    code = sit_down(page, "jellyfish", [HERE, HERE], deck=PLAIN)
    tap(page, ".curtain")
    page.locator('[data-open="menu"]').tap()
    page.get_by_role("link", name="Rules").tap()
    page.get_by_role("link", name="Back to the game").tap()
    assert is_behind_the_curtain(page)

    tap(page, ".curtain")
    page.route("**/curtain", lambda route: route.abort(), times=1)
    page.evaluate(SET_HIDDEN, True)
    assert page.locator(".slot").count() == 0
    page.evaluate(SET_HIDDEN, False)
    assert is_behind_the_curtain(page)

    tap(page, ".curtain")
    tap(page, '[aria-label="Hide my cards"]')
    assert is_behind_the_curtain(page)
    assert api(page, f"/tables/{code}")["view"]["hand"] == []


def test_a_second_tap_on_the_card_that_was_passed_does_not_lift_the_curtain(devices):
    page = devices.open(PHONE)
    code = sit_down(page, "jellyfish", [HERE, HERE], deck=PLAIN)
    tap(page, ".curtain")
    tap_move(page, next_move(page))
    move = next_move(page)
    box = page.locator(f'[data-move="{move}"]').bounding_box()
    tap_move(page, move)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert is_behind_the_curtain(page)
    assert api(page, f"/tables/{code}")["curtain"] == 1
    assert axe_findings(page) == []


def test_opening_the_hands_asks_first_and_tells_every_seat(devices):
    page = devices.open()
    sit_down(page, "jellyfish", [HERE, HERE], deck=PLAIN)
    page.locator('[data-open="menu"]').tap()
    switch = page.get_by_role("switch", name="Open hands")
    switch.tap()
    assert page.locator(".slot").count() == 0
    page.get_by_role("button", name="Open the hands").tap()
    expect(switch).to_be_checked()
    switch.tap()
    expect(switch).not_to_be_checked()
    expect(page.locator(".table-notices")).to_contain_text("opened for all at their screen: Fox and Owl")


def test_arrow_keys_reach_the_curtain_and_the_last_move(devices):
    page = devices.open()
    sit_down(page, "rainbow", [HERE, HERE])
    page.wait_for_selector(READY)
    page.locator('[data-open="menu"]').focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".curtain")).to_be_focused()
    tap(page, ".curtain")
    page.locator('[data-open="menu"]').focus()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[data-move]").last).to_be_focused()


@pytest.mark.parametrize("reload", [False, True])
def test_a_join_whose_answer_is_lost_gets_the_same_seat(devices, reload):
    code, guest = sit_down(devices.open(), "jellyfish", [HERE, OPEN, OPEN]), devices.open()

    def lose(route):
        route.fetch()
        route.abort()

    guest.route("**/join", lose, times=1)
    guest.goto(f"/t/{code}")
    with guest.expect_event("requestfailed"):
        guest.get_by_role("button", name="Join").tap()
    if reload:
        guest.reload()
    expect(guest.locator("h1")).to_have_text("Waiting for players")
    assert [(seat["kind"], seat["mine"]) for seat in api(guest, f"/tables/{code}")["seats"][1:]] == [
        ("person", True),
        ("open", False),
    ]


@pytest.mark.server_only
def test_play_is_one_request_and_a_lost_answer_makes_no_second_table(devices):
    page, posted = devices.open(), []

    def lose(route):
        route.fetch()
        route.abort()

    with page.expect_response("**/api/device"):
        page.goto("/new/jellyfish")
    page.route("**/play", lose, times=1)
    page.on("request", lambda request: request.method == "POST" and posted.append(request.url.rpartition("/")[2]))
    page.locator("[data-play]").tap()
    page.wait_for_url("**/t/*")
    assert posted == ["play", "play"]
    page.goto("/")
    expect(page.locator('a[href^="t/"]')).to_have_count(1)


def test_with_cookies_blocked_the_seat_stays_free(devices):
    host, guest = devices.open(), devices.open()
    code = sit_down(host, "jellyfish", [HERE, OPEN])
    guest.route("**/api/device", lambda route: route.fulfill(status=204))
    guest.goto(f"/t/{code}).")
    guest.get_by_role("button", name="Join").tap()
    expect(guest.locator("#toast")).to_contain_text("Cookies are needed")
    assert api(host, f"/tables/{code}")["status"] == "lobby"


def test_a_link_that_is_pasted_as_a_code_takes_the_seat_only_at_a_tap(devices):
    old, new = devices.open(), devices.open()
    code = sit_down(old, "jellyfish", [HERE, bot()])
    new.goto("/")
    new.get_by_role("button", name="For grown-ups").tap()
    new.get_by_role("button", name="Join with a code").tap()
    new.locator("#code").fill(f"Here you are: {api(old, f'/tables/{code}/carry', {})['url']}.")
    new.keyboard.press("Enter")
    expect(new.locator("#arrival")).to_be_visible()
    assert api(old, f"/tables/{code}")["is_host"]
    new.get_by_role("button", name="Play here").tap()
    assert next_move(new)
    expect(old.locator(".table-notices")).to_have_text("Your seat has moved to another device.")


def test_a_guest_corrects_a_name_and_leaves(devices):
    host, guest = devices.open(), devices.open(PHONE)
    code = sit_down(host, "jellyfish", [HERE, OPEN])
    join(guest, code)
    guest.goto(f"/t/{code}/seats")
    guest.get_by_role("button", name="Correct the name").tap()
    guest.keyboard.type("Eva")
    guest.keyboard.press("Enter")
    expect(host.locator(".seat .name").last).to_have_text("Eva")
    guest.locator('[data-open="leave"]').tap()
    assert axe_findings(guest) == []
    guest.get_by_role("button", name="Leave the seat").tap()
    expect(host.locator(".table-notices")).to_contain_text("Gone from the table: Eva.")


def test_between_games_a_free_seat_is_offered_and_the_result_keeps_its_players(devices):
    host, newcomer = devices.open(), devices.open()
    code = sit_down(host, "jellyfish", [HERE, bot()], deck={"red-blue": 30}, options={"goal": 3})
    play_to_the_end(host)
    api(host, f"/tables/{code}/seats/0", OPEN)
    newcomer.goto(f"/t/{code}")
    newcomer.get_by_role("link", name="Take the free seat").tap()
    newcomer.wait_for_url("**/seats")
    newcomer.get_by_label("Name, if you like").first.fill("Max")
    newcomer.keyboard.press("Enter")
    expect(newcomer.locator(".stage h1")).to_contain_text("Fox wins!")
    api(host, f"/tables/{code}/end", {})
    expect(newcomer.locator(".table-notices")).to_contain_text("The host has ended this table.")


def test_a_round_is_given_up_with_the_points_kept(devices):
    page = devices.open(PHONE)
    code = sit_down(page, "rainbow", [HERE, bot()], deck=QUICK_DECKS["rainbow"], championship={"rounds": 3})
    play_to_the_end(page)
    scores = page.locator(".score").all_text_contents()
    tap(page, '[data-post="next"]')
    api(page, f"/tables/{code}/seats/1", OPEN)
    page.goto(f"/t/{code}/seats")
    expect(page.locator('[data-open="end"]')).to_have_text("End the championship")
    page.locator('[data-open="give-up"]').tap()
    page.locator("[data-give-up]").tap()
    page.get_by_role("link", name="Back to the game").tap()
    page.get_by_role("button", name="Next round").tap()
    expect(page.locator(".levels .round-count")).to_have_text("3/3")
    expect(page.locator(".score")).to_have_text(scores)


def test_open_dialogs_follow_the_game_and_a_hints_reason_stays(devices):
    host, guest = devices.open(), devices.open()
    code = sit_down(host, "jellyfish", [HERE, OPEN], deck=PLAIN)
    join(guest, code)
    for page in (host, host, guest, guest, host):  # in the first round, the story stands in the place of the news
        tap_move(page, next_move(page))
    guest.locator('[data-open="news"]').tap()
    expect(guest.locator("#news")).to_contain_text("Fox adds")
    host.locator("[data-hint]").tap()
    expect(host.locator(".hinted")).to_be_visible()
    reason = host.locator("#caption").inner_text()
    api(guest, f"/tables/{code}/name", {"seat": 1, "name": "Eva"})
    expect(host.locator(".seat .name").last).to_have_text("Eva")
    expect(host.locator("#caption")).to_have_text(reason)
    expect(host.locator(".hinted")).to_be_visible()
    tap_move(host, next_move(host))
    expect(guest.locator("#news")).to_contain_text("Fox gives you")


def test_after_a_restart_the_host_is_told_that_tablets_are_cut_off_and_no_link_names_loopback(devices, tmp_path):
    with Server(tmp_path) as server:
        host, tablet = devices.open(url=server.url), devices.open(url=server.url)
        code = sit_down(host, "jellyfish", [OPEN, HERE])
        api(host, "/lan", {})
        api(tablet, f"/tables/{code}/join", {})
        seats = host.context.new_page()
        seats.goto(f"/t/{code}/seats")
        server.restart()
        expect(host.locator(".cut-off")).to_contain_text("Other devices cannot reach this computer.", timeout=60_000)
        seats.get_by_role("button", name="Carry on with another device").tap()
        expect(seats.locator("#message")).to_contain_text("cannot reach this computer")
        expect(seats.locator("#message .address")).to_have_count(0)
        host.get_by_role("button", name="Play on a tablet").tap()
        expect(host.locator(".cut-off")).to_have_count(0, timeout=60_000)


@pytest.mark.server_only
def test_a_host_who_is_cut_off_sees_the_photograph_and_is_told_on_asking(devices):
    host, guest = devices.open(), devices.open()
    code = sit_down(host, "jellyfish", [HERE, OPEN], deck={"red-blue": 30}, options={"goal": 3})
    assert guest.request.post(f"/api/tables/{code}/join", data={}, headers={"Host": "192.168.0.9"}).ok
    for page in cycle((host, guest)):
        if (table := api(page, f"/tables/{code}"))["winners"]:
            break
        for move in table["legal_moves"][:1]:
            api(page, f"/tables/{code}/moves", {"move": move, "version": table["version"]})
    host.get_by_role("button", name="Tell them").tap()
    expect(host.locator("#message")).to_contain_text("cannot reach this computer")
    expect(host.locator("#message").get_by_role("button", name="Play on a tablet")).to_be_visible()
    assert host.locator(".apart .cut-off").count() == 0


def test_a_link_that_had_to_wait_for_the_home_network_is_shown_once_that_is_open(devices, tmp_path):
    with Server(tmp_path, compiled=False) as server:
        host, guest = devices.open(url=server.url), devices.open(url=server.url)
        code = sit_down(host, "jellyfish", [OPEN, HERE])
        api(guest, f"/tables/{code}/join", {})
        host.goto(f"/t/{code}/seats")
        host.get_by_role("button", name="Invite again").tap()
        host.locator("#message").get_by_role("button", name="Play on a tablet").tap()
        expect(host.locator("#message .address")).to_contain_text(f"/t/{code}#seat=")
