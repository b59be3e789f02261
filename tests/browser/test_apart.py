"""One game over several days."""

from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import cloudflared
from tests.browser.devices import HERE, OPEN, PHONE, READY, api, axe_findings, sit_down
from tests.browser.players import next_move, tap_move
from tests.browser.visits import close_dialog, on_the_home_network, press_join
from tests.servers import Server

pytestmark = pytest.mark.slow

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LINKS_AND_NAMES = [
    '[data-message="invite-again"]',
    '[data-message="carry"]',
    '[data-key="carry"] > button',
    '[data-open="rename"]',
]


def open_tunnel(host):
    """From the table, and back to it. Returns the address."""
    host.get_by_role("button", name="Play with someone far away").first.tap()
    expect(host.locator("#tunnel .address")).to_be_visible()
    address = host.locator("#tunnel .address").inner_text()
    host.locator("#tunnel").get_by_role("link", name="Back to the game").tap()
    return address


def play_a_turn(page, code):
    """It asks from within the page, as only the browser knows the tunnel's name."""
    while page.evaluate(f"fetch('/api/tables/{code}').then((answer) => answer.json())")["legal_moves"]:
        tap_move(page, next_move(page))


def hand(page):
    page.wait_for_selector(f"{READY} .slot")
    return Counter(page.locator(".slot").evaluate_all("slots => slots.map((slot) => slot.dataset.card)"))


def test_one_game_goes_on_across_two_restarts_three_addresses_and_three_browsers(devices, tmp_path):
    cloudflared.install(tmp_path)
    with Server(tmp_path, compiled=False) as server:
        host = devices.open(url=server.url)
        deck = {"red-yellow": 8, "red-blue": 8, "red-green": 8}
        code = sit_down(host, "jellyfish", [OPEN, HERE], deck=deck, options={"goal": 4})
        addresses, asked = [open_tunnel(host)], []

        def new_browser():
            page = devices.open(PHONE, language="cs", url=addresses[-1])
            page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
            return page

        def next_day(granny):
            """Returns the cards that she left in her hand."""
            play_a_turn(granny, code)
            held = hand(granny)
            granny.context.close()
            play_a_turn(host, code)
            server.restart()
            addresses.append(open_tunnel(host))
            host.get_by_role("button", name="Tell them").tap()
            expect(host.locator("#message .address")).to_contain_text("jsi na řadě")
            return held

        granny = new_browser()
        granny.goto(host.locator(".invitation .address").inner_text())
        press_join(granny)
        next_move(granny)
        links = []

        for day in range(2):
            held, granny = next_day(granny), new_browser()
            links.append(host.locator("#message .address").inner_text().split()[-1])
            assert axe_findings(host) == []
            close_dialog(host)
            host.get_by_role("button", name="Send a picture").tap()
            host.get_by_role("button", name="A heart").tap()
            granny.goto(links[-1])
            expect(granny.locator(".whose")).to_have_text("Liška")
            assert axe_findings(granny) == []
            granny.locator("[data-arrive]").tap()
            expect(granny.locator("#bubbles")).to_contain_text("Srdíčko")
            assert hand(granny) > held
            expect(host.locator(".table-notices")).to_contain_text("A link from the host was used for the seat of: Fox")
            granny.goto(links[0].replace(addresses[1], addresses[day + 1]))
            granny.wait_for_url(f"**/t/{code}")
            assert hand(granny) > held

        granny.goto("about:blank")
        while not (table := api(host, f"/tables/{code}"))["winners"]:
            if table["legal_moves"]:
                play_a_turn(host, code)
            else:
                granny.goto(f"/t/{code}")
                play_a_turn(granny, code)
        granny.goto("about:blank")
        host.get_by_role("button", name="Tell them").tap()
        expect(host.locator("#message .address")).to_contain_text("jak dopadla hra")
        message = host.locator("#message .address").inner_text()
        close_dialog(host)
        host.locator('[data-post="next"]').dispatch_event("click")
        host.wait_for_selector('#stage[data-game="2"]', state="attached")
        granny.goto(message.split()[-1])
        granny.locator('#stage[data-game="1"] [data-post="next"]').tap()
        granny.wait_for_selector('#stage[data-game="2"]', state="attached")

        assert len({urlsplit(address).hostname for address in addresses}) == 3
        for link in links:
            assert link.partition("=")[2] not in "".join([*asked, server.output])


def test_tell_them_covers_no_notice_and_the_advice_under_offline_can_be_read(devices):
    code, granny = sit_down(host := devices.open(), "jellyfish", [OPEN, HERE]), devices.open()
    api(granny, f"/tables/{code}/join", {})
    api(devices.open(), f"/tables/{code}/arrive", {"secret": api(host, f"/tables/{code}/seats/0/link", {})["secret"]})
    tablet = on_the_home_network(devices)
    tablet.goto(f"/t/{code}#seat={api(host, f'/tables/{code}/carry', {})['secret']}")
    tablet.locator("[data-arrive]").tap()
    button, notice = (tablet.locator(part).bounding_box() for part in ('[data-message="tell"]', ".table-notices"))
    assert notice["y"] + notice["height"] <= button["y"]
    colours = [
        tablet.locator(part).evaluate("(part) => getComputedStyle(part).color")
        for part in ("#offline", "#offline small")
    ]
    assert colours == ["rgb(255, 255, 255)"] * 2


def test_a_hidden_tab_tells_whose_move_it_is_and_acts_out_the_rest_on_coming_back(devices):
    host, guest = devices.open(), devices.open(muted=True)
    code = sit_down(host, "jellyfish", [HERE, OPEN])
    api(guest, f"/tables/{code}/join", {})
    guest.goto(f"/t/{code}")
    hand(guest)
    title, said = guest.title(), guest.locator("#announcer").inner_text()
    guest.evaluate(HIDE, True)
    expect(guest).to_have_title(f"To move: Fox · {title}")
    play_a_turn(host, code)
    api(host, f"/tables/{code}/pictures", {"seat": 0, "picture": "wave"})
    expect(host.locator("#bubbles")).to_contain_text("Hello!")
    expect(guest).to_have_title(f"● Your move · {title}")
    guest.wait_for_selector('link[rel=icon][href*="avatar-owl"]', state="attached")
    assert guest.locator("#announcer").inner_text() == said

    guest.evaluate(HIDE, False)
    assert next_move(guest)
    assert "Fox" in guest.locator("#announcer").inner_text().removeprefix(said)
    assert (guest.title(), guest.locator("#bubbles p").count()) == (title, 0)


@pytest.mark.server_only
def test_no_tapping_ends_deletes_reseats_or_opens_anything_without_a_grown_up(devices):
    child = devices.open(gated=True)
    code = sit_down(child, "rainbow", [HERE, HERE, OPEN])
    api(devices.open(), f"/tables/{code}/join", {})
    for address, controls in {
        "/": ['[data-open="grown-ups"]'],
        "/apart": ['[data-tunnel="true"]', "[data-at-start]"],
        f"/t/{code}/seats": ['[data-open="reseat"]', *LINKS_AND_NAMES, '[data-open="end"]', '[data-open="delete"]'],
        f"/t/{code}": ['[data-open="menu"]'],
    }.items():
        child.goto(address)
        for control in controls:
            child.locator(control).first.tap()
            assert child.locator("dialog[open]").get_attribute("id") == "gate"
            child.locator("#gate [data-close]").tap()
