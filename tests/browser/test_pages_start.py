"""The start page, and setting up a table."""

import re

import pytest
from playwright.sync_api import expect

from rainbowcards.games import catalog
from rainbowcards.games.rainbow.rules.cards import SHAPES
from tests.browser.devices import HERE, OPEN, PHONE, Devices, api, bot, sit_down
from tests.browser.players import next_move
from tests.browser.visits import MARKUP, close_dialog, for_grown_ups, on_the_home_network, pick, press_play
from tests.servers import Server

pytestmark = pytest.mark.slow


def play_and_look(page):
    return api(page, f"/tables/{press_play(page)}")


@pytest.mark.parametrize("game", catalog.NAMES)
def test_two_taps_start_a_game_against_the_gentle_bot(devices, game):
    page = devices.open(PHONE)
    page.goto("/")
    for control in (page.locator(f'a[href="new/{game}"]'), page.locator("[data-play]")):
        expect(control).to_be_in_viewport(ratio=1)
        control.tap()
    assert next_move(page)
    table = api(page, f"/tables/{page.url.rpartition('/')[2]}")
    assert [(seat["kind"], seat["level"]) for seat in table["seats"]] == [("person", None), ("bot", "easy")]
    assert table["view"]["game"] == game


def test_two_children_and_a_robot_set_up_jellyfish(devices):
    page = devices.open(PHONE)
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="Change player 2").tap()
    pick(page, "Champ")
    close_dialog(page)
    page.get_by_role("button", name="One more").tap()
    expect(page.locator("#seat-2")).to_be_visible()
    expect(page.locator("#seat-2").get_by_role("radio", name="Fox")).to_be_disabled()
    pick(page, "Cat")
    page.locator("#seat-2").get_by_label("Name, if you like").press_sequentially(MARKUP)
    page.keyboard.press("Enter")
    for starter in ("Champ", MARKUP):
        page.get_by_role("button", name="Who last swam").tap()
        expect(page.locator('[data-key="first"]')).to_contain_text(f"{starter} starts.")
    expect(page.get_by_role("switch", name="We sit opposite")).to_contain_text("Open hands")
    pick(page, "Professor")

    for_grown_ups(page)
    page.locator("#settings-2 summary").tap()
    pick(page, "Bottom left arm")
    page.get_by_role("switch", name="Hints").tap()
    close_dialog(page)
    table = play_and_look(page)

    assert table["view"]["options"] == {"players": 3, "first": 2, "variant": "professor"}
    assert (table["open_hands"], table["hints"], table["seats"][1]["level"]) == (False, False, "expert")
    assert [table["seats"][2][fact] for fact in ("name", "avatar", "arm")] == [MARKUP, "cat", 3]
    expect(page.locator(".name").nth(2)).to_have_text(MARKUP)


@pytest.mark.journey
def test_a_championship_of_short_games_behind_the_curtain(devices):
    page = devices.open()
    page.goto("/new/rainbow")
    expect(page.get_by_role("radio", name="Short game House rule")).to_be_checked()
    one_game = page.locator(".duration").inner_text()
    page.get_by_role("button", name="One more").tap()
    close_dialog(page)
    for_grown_ups(page)
    expect(page.get_by_role("radio", name="Curtain")).to_be_checked()
    pick(page, "3 rounds House rule")
    with page.expect_response("**/new/*"):
        page.get_by_label("What is the prize?").fill(MARKUP)
    close_dialog(page)
    minutes = [int(re.search(r"(\d+) min", text)[1]) for text in (one_game, page.locator(".duration").inner_text())]
    assert minutes[1] > 2 * minutes[0]

    page.get_by_role("link", name="Rules").tap()
    page.wait_for_url(re.compile("/rules/"))
    page.get_by_role("button", name="Čeština").tap()
    page.get_by_role("button", name="English", pressed=False).tap()
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.get_by_label("What is the prize?")).to_have_value(MARKUP)
    table = play_and_look(page)
    assert (table["championship"]["rounds"], table["championship"]["prize"]) == (3, MARKUP)
    assert (table["view"]["options"]["rainbows"], table["open_hands"]) == (4, False)
    assert next_move(page) == "curtain"


def test_what_the_rules_forbid_cannot_be_picked(devices):
    page = devices.open()
    page.goto("/new/rainbow")
    hard_rain = page.locator("[name=rain]").last
    expect(page.locator("label", has=page.locator("[name=rain]")).last).to_contain_text("Take and give by turns")
    expect(hard_rain).to_be_disabled()
    expect(page.locator("#seat-0 .stars, [data-remove]")).to_have_count(0)

    page.get_by_role("button", name="One more").tap()
    close_dialog(page)
    pick(page, "Full game")
    page.get_by_role("button", name="For grown-ups").tap()
    pick(page, "Hard rain")
    pick(page, "May not be taken")
    expect(page.locator("[name=rainbows]").first).to_be_disabled()
    close_dialog(page)
    page.get_by_role("button", name="Change player 3").tap()
    page.get_by_role("button", name="Remove").tap()
    expect(hard_rain).to_be_disabled()
    options = play_and_look(page)["view"]["options"]
    assert options == {"players": 2, "first": 0, "rain": "easy", "open_discard": False, "rainbows": 7}


@pytest.mark.server_only
def test_an_invited_seat_leads_to_the_lobby_and_waits_on_the_start_page(devices):
    page = devices.open()
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="Change player 2").tap()
    pick(page, "Invite someone")
    close_dialog(page)
    code = press_play(page)
    expect(page.locator(".signs")).to_have_text(code)
    page.get_by_role("link", name="Start page").tap()
    page.get_by_role("link", name="Waiting for players").tap()
    page.wait_for_url(f"**/t/{code}")


@pytest.mark.server_only
def test_a_code_is_taken_as_it_was_heard_and_a_wrong_one_is_explained(devices):
    code, page = sit_down(devices.open(), "rainbow", [HERE, OPEN]), on_the_home_network(devices)
    page.goto("/")
    expect(page.locator(".unfinished li, [data-tablet]")).to_have_count(0)
    for_grown_ups(page)
    page.get_by_role("button", name="Join with a code").tap()
    page.locator("#code").fill("../no?")
    page.keyboard.press("Enter")
    expect(page.locator("#code-fault")).to_contain_text("There is no table with that code")
    page.locator("#code").fill(f" {code[:3]}-{code[3:]} ".lower())
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/t/{code}")


@pytest.mark.journey
def test_the_language_is_changed_on_the_start_page(devices):
    page = devices.open(language="es")
    page.goto("/")
    page.get_by_role("button", name="Idioma").tap()
    page.get_by_role("button", name="Čeština").tap()
    expect(page.locator("h1")).to_have_text("Co si zahrajeme?")


def test_the_rules_lead_back_to_the_table_and_never_to_another_site(devices):
    page = devices.open()
    code = sit_down(page, "rainbow", [HERE, bot()])
    page.locator('[data-open="menu"]').tap()
    page.get_by_role("link", name="Rules").tap()
    page.get_by_role("link", name="Back to the game").tap()
    page.wait_for_url(f"**/t/{code}")
    for back in ("//cards.invalid", "https://cards.invalid", "/\\cards.invalid"):
        assert "cards.invalid" not in page.request.get("/rules/rainbow", params={"back": back}).text()


def test_play_on_a_tablet_and_a_custom_bot_that_fails(browser, tmp_path):
    """It has a server of its own, because that stays open to the home network, for which 127.0.0.2 stands in."""
    (tmp_path / "mine.py").write_text("class Clumsy:\n    def choose(self, view):\n        raise ValueError\n")
    with Server(tmp_path, "--bot", "mine:Clumsy", compiled=False) as server:
        devices = Devices(browser, server)
        host = devices.open()
        code = sit_down(host, "jellyfish", [HERE, OPEN])
        expect(host.locator(".qr")).to_have_count(0)
        with host.expect_event("load"):
            host.get_by_role("button", name="Play on a tablet").tap()
        address = f"http://127.0.0.2:{server.port}"
        expect(host.locator(".address")).to_have_text(f"{address}/t/{code}")
        host.goto("/")
        for_grown_ups(host)
        host.get_by_role("button", name="Play on a tablet").tap()
        expect(host.locator(".address")).to_have_text(address)
        expect(host.locator(".qr svg")).to_be_visible()

        tablet = devices.open(url=address)
        tablet.goto("/")
        expect(tablet.locator("[data-tablet]")).to_have_count(0)
        tablet.locator('a[href="new/jellyfish"]').tap()
        tablet.get_by_role("button", name="Change player 2").tap()
        pick(tablet, "Clumsy")
        close_dialog(tablet)
        tablet.get_by_role("button", name="Who last swam").tap()
        tablet.goto(f"/t/{press_play(tablet)}/seats")
        expect(tablet.locator(".roll .fault")).to_contain_text("has taken over. Clumsy")
        devices.close()
    assert devices.faults == []


@pytest.mark.server_only
def test_a_last_set_up_that_the_first_release_stored_in_the_browser_comes_back_and_is_then_remembered(devices):
    page = devices.open()
    page.goto("/")
    page.evaluate(
        "([seats, picks]) => Object.assign(localStorage, {seats, 'picks-jellyfish': picks})",
        [
            '[{"kind":"here","name":"Eva","avatar":"owl"},{"name":"Jan"}]',
            '{"options":{"variant":"professor"},"deck":null}',
        ],
    )
    for _ in range(2):
        page.locator('a[href="new/jellyfish"]').tap()
        expect(page.get_by_role("radio", name="Professor")).to_be_checked()
        table = play_and_look(page)
        assert (table["options"]["variant"], [seat["name"] for seat in table["seats"]]) == ("professor", ["Eva", "Jan"])
        page.goto("/")


@pytest.mark.parametrize(("shapes", "offered"), [(2, ["2"]), (5, ["3", "4", "5"])])
def test_the_set_up_shows_only_the_shapes_of_an_own_deck(devices, shapes, offered):
    page, cards = devices.open(), [f"{shape}-{number}" for shape in SHAPES[-shapes:] for number in range(1, 8)]
    page.goto("/deck-editor/rainbow")
    page.get_by_label("Open a file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": "\n".join(["card", *cards, *cards]).encode()}
    )
    expect(page.locator("#file-notes")).to_contain_text("one copy")
    page.locator("#total [data-keep]").tap()
    for_grown_ups(page)
    expect(page.locator("label:has([name=rainbows])")).to_have_text(offered)
    expect(page.locator("[name=rainbows]").first).to_be_checked()
    assert "7 rainbows" not in page.locator("main").inner_text()
    pictures = page.locator(".shapes use").evaluate_all("uses => uses.map((use) => use.href.baseVal.split('#')[1])")
    assert set(pictures) == (set(cards[::7]) if shapes > 3 else set())
