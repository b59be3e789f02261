"""The start page and the set-up have few controls, fit their screens, and lose nothing that was picked."""

import pytest
from playwright.sync_api import expect

from rainbowcards.locale import LANGUAGES
from rainbowcards.web.pages.setup.picks import Picks
from tests.browser.devices import HERE, PHONE, SIDEWAYS_TABLET, TABLET, api, bot
from tests.browser.visits import close_dialog, for_grown_ups, pick, press_play

pytestmark = pytest.mark.slow

CONTROLS = "a, button, input, select, summary"
OUT_OF_SIGHT = """(top) => [top, ...top.querySelectorAll(".questions")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth)
  .map((box) => `${box.id || box.className || box.tagName}: ${box.scrollWidth} by ${box.scrollHeight}`)"""


def controls(page):
    return page.locator(f":is({CONTROLS}):not(.unfinished *):visible").count()


def out_of_sight(page, selector, *sizes):
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [(width, fault) for fault in page.locator(selector).evaluate(OUT_OF_SIGHT)]
    return found


def table_after_play(page):
    return api(page, f"/tables/{press_play(page)}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_start_page_has_at_most_8_controls_and_fits_a_tablet(devices, language):
    page = devices.open(language=language)
    api(page, "/tables", {"game": "rainbow", "seats": [HERE, bot()]})
    page.goto("/")
    assert 4 < controls(page) <= 8
    assert out_of_sight(page, "html", TABLET, SIDEWAYS_TABLET) == []


@pytest.mark.parametrize(("game", "language"), [("jellyfish", "es"), ("rainbow", "cs")])
def test_the_fullest_set_up_has_at_most_13_controls_and_it_and_its_seat_dialog_fit(devices, game, language):
    page, sizes = devices.open(language=language), (PHONE, TABLET, SIDEWAYS_TABLET)
    api(page, "/tables", {"game": game, "seats": [HERE, bot()]})  # for its cookie
    little = {"name": "Eva", "one_fewer": True}
    assert page.request.post(f"/new/{game}/play", data={"picks": {"seats": [little, {}, {}, bot()]}}).ok
    page.goto(f"/new/{game}")
    assert 10 < controls(page) <= 13
    assert out_of_sight(page, "main", *sizes) == []
    page.locator('[data-open="seat-1"]').tap()
    page.locator("#seat-1 [role=switch]").tap()
    expect(page.locator("#seat-1 [data-remember]")).to_be_visible()
    assert out_of_sight(page, "#seat-1", *sizes) == []


def test_picks_from_a_class_link_outlast_the_rules_a_new_deck_and_any_other_page(devices):
    seats = [{"avatar": "owl", "goal": 5}, {"kind": "bot", "level": "hard"}]
    link = Picks(seats=seats, rounds=3, prize="Cake", options={"rainbows": 3}).for_link()
    page = devices.open()
    page.goto(f"/new/rainbow?picks={link}")
    expect(page.locator(f".questions :is({CONTROLS})")).to_have_count(2)
    page.get_by_role("button", name="Change player 1").tap()
    pick(page, "Panda")
    close_dialog(page)

    page.get_by_role("link", name="Rules").tap()
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.get_by_role("button", name="Change player 1: Panda")).to_be_visible()
    page.get_by_role("link", name="Start page").tap()
    page.get_by_role("link", name="Album").wait_for()
    page.go_back()
    for_grown_ups(page)
    page.get_by_role("link", name="I have the box").tap()
    page.locator("#total [data-keep]").tap()
    expect(page.locator(".duration")).to_contain_text("Our box")

    table = table_after_play(page)
    assert (table["seats"][0]["avatar"], table["seats"][1]["level"]) == ("panda", "hard")
    assert (table["options"]["goal"], table["options"]["rainbows"]) == ([5, 7], 3)
    assert (table["championship"]["rounds"], table["championship"]["prize"]) == (3, "Cake")


def test_the_deck_editor_starts_empty_asks_before_it_is_left_and_keeps_edits_through_back(devices):
    page = devices.open()
    page.goto("/new/rainbow")
    page.get_by_role("button", name="One more").tap()
    close_dialog(page)
    for_grown_ups(page)
    page.get_by_role("link", name="I have the box").tap()
    page.get_by_role("button", name="Start empty").tap()
    expect(page.locator("#total")).to_contain_text("0 cards")
    page.locator('[data-card="sun"][data-by="1"]').tap()
    expect(page.locator("#total")).to_contain_text("1 card")
    page.go_back()
    for_grown_ups(page)
    page.get_by_role("link", name="I have the box").tap()
    expect(page.locator("#total")).to_contain_text("1 card")

    page.get_by_role("link", name="Back to the game").tap()
    page.get_by_role("button", name="Back, without saving").tap()
    expect(page.get_by_role("button", name="Change player 3")).to_be_visible()
    page.goto("/deck-editor/rainbow")
    expect(page.locator("#total")).to_contain_text("57 cards")


@pytest.mark.server_only
def test_a_pdf_is_made_with_the_goal_that_a_deck_needs_or_its_refusal_gives_the_cause(devices):
    page, colours = devices.open(), ["violet", "indigo", "blue", "green", "yellow", "orange", "red"]

    def press_print(copies):
        cards = {f"circle-{number}": copies for number in range(1, 6)}
        link = Picks(deck=cards, deck_options={"colours": {"circle": colours}}).for_link()
        page.goto(f"/new/rainbow?picks={link}")
        for_grown_ups(page)
        page.get_by_role("button", name="Make the PDF").tap()

    with page.expect_download() as pdf:
        press_print(4)
    assert pdf.value.path().read_bytes().startswith(b"%PDF")
    press_print(1)
    expect(page.locator("#toast")).to_contain_text("5 cards are in play")


def test_a_name_a_little_one_and_an_edit_that_is_abandoned(devices):
    page = devices.open()
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="Change player 1").tap()
    page.locator("#seat-0").get_by_label("Name, if you like").focus()
    keys = page.context.new_cdp_session(getattr(page, "shell", page))
    keys.send("Input.imeSetComposition", {"text": "えま", "selectionStart": 2, "selectionEnd": 2})
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    keys.send("Input.insertText", {"text": "えま"})
    expect(page.get_by_role("heading", name="Who sits here?")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#seat-0")).to_be_hidden()
    press_play(page)

    page.goto("/new/jellyfish")
    page.get_by_role("button", name="Change player 1: えま").tap()
    page.get_by_role("switch", name="Little one").tap()
    page.get_by_role("button", name="Next time too").tap()
    expect(page.get_by_role("button", name="Next time too")).to_have_count(0)

    page.goto("/players")
    page.get_by_role("button", name="Change えま").tap()
    page.get_by_label("Name, if you like").fill("Nobody")
    page.get_by_role("radio", name="As many as the others").check()
    close_dialog(page)
    page.get_by_role("button", name="Change えま").tap()
    expect(page.get_by_label("Name, if you like")).to_have_value("えま")
    expect(page.get_by_role("radio", name="One card fewer")).to_be_checked()


def test_sitting_opposite_opens_the_hands_and_is_remembered_and_a_game_says_where_it_is_put_away(devices):
    page = devices.open()
    page.goto("/new/rainbow")
    page.get_by_role("button", name="One more").tap()
    close_dialog(page)
    page.get_by_role("switch", name="We sit opposite Curtain").tap()
    expect(page.get_by_role("switch", name="We sit opposite Open hands")).to_be_checked()
    assert table_after_play(page)["open_hands"]
    expect(page.locator("html.opposite-on")).to_have_count(1)
    page.goto("/new/jellyfish")
    expect(page.get_by_role("switch", name="We sit opposite")).to_be_checked()

    page.goto("/")
    page.get_by_role("button", name="Put away").tap()
    expect(page.locator("#toast")).to_contain_text("Games put away")
    for_grown_ups(page)
    page.get_by_role("link", name="Games put away").tap()
    expect(page.get_by_role("button", name="Bring back")).to_be_visible()
