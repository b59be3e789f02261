"""An owner's whole journey: their box in the editor, and from there to a game, a sweep and paper."""

import json
from collections import Counter

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from rainbowcards.games import catalog
from rainbowcards.games.rainbow.rules.cards import COLOURS
from tests.browser.devices import api
from tests.browser.players import play_to_the_end
from tests.browser.visits import close_dialog, pick, press_play
from tests.cli.running import run
from tests.printing.test_print_and_play import MM, NEVER_DEALT, fronts, pages

pytestmark = pytest.mark.slow


def saved(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).tap()
    return download.value.path()


@pytest.mark.server_only
def test_a_deck_made_in_the_editor_goes_through_a_game_a_sweep_and_a_pdf(devices, tmp_path):
    page, deck = devices.open(), Counter(catalog.ruleset("jellyfish").built_in_deck)
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="For grown-ups").tap()
    page.get_by_role("link", name="I have the box").tap()
    page.get_by_text("More colours").tap()
    for card, by in [("red-purple", 1), ("red-purple", 1), ("red-blue+shark", -1)]:
        page.locator(f'[data-card="{card}"][data-by="{by}"]').tap()
        deck[card] += by
    deck = dict(+deck)
    page.get_by_label("The deck’s name").fill("Our <box>")
    expect(page.locator("#total")).to_contain_text("65 cards")
    page.reload()
    expect(page.locator("#total")).to_contain_text("65 cards")
    file = saved(page, "Save as a file").rename(tmp_path / "ours.csv")
    page.locator("#total [data-keep]").tap()

    expect(page.locator(".duration")).to_contain_text("Our <box>")
    page.get_by_role("button", name="For grown-ups").tap()
    pick(page, "US Letter")
    page.get_by_role("switch", name="Save ink").tap()
    pdf = saved(page, "Make the PDF").read_bytes()
    assert fronts(pdf, languages=1) == Counter(deck) + Counter(NEVER_DEALT["jellyfish"])
    assert round(pages(pdf)[0].mediabox.width / MM, 1) == 215.9
    close_dialog(page)
    code = press_play(page)
    assert play_to_the_end(page)
    assert api(page, f"/tables/{code}/record")["deck"] == deck

    flags = ("--deck", file, "--vary", "red-purple=2,9", "--games", 20, "--workers", 1, "--json")
    points = json.loads(run(tmp_path, "sweep", "jellyfish", *flags).out)["points"]
    assert [(point["value"], point["games"]) for point in points] == [(2, 20), (9, 20)]


@pytest.mark.server_only
def test_a_workbook_with_a_mistake_changes_nothing_and_two_taps_swap_two_colours(devices, tmp_path):
    page, book = devices.open(), Workbook()
    for row in (["Our family's deck"], [], ["card", "count"], ["cirlce-1", 2]):
        book.active.append(row)
    book.save(tmp_path / "family.xlsx")
    page.goto("/deck-editor/rainbow")
    page.get_by_label("Open a file").set_input_files(tmp_path / "family.xlsx")
    expect(page.locator("#file-fault")).to_contain_text("did you mean")
    expect(page.locator("#total")).to_contain_text("57 cards")

    for number in (0, 6):
        page.locator("[data-swap]").nth(number).tap()
    expect(page.locator("[data-swap]").first).to_have_attribute("aria-label", "Swap the colour of: violet circle 1")
    page.locator("#total [data-keep]").tap()
    options = api(page, f"/tables/{press_play(page)}")["options"]
    assert (options["colours"], options["rainbows"]) == ({"circle": ["violet", *COLOURS[1:6], "red"]}, 3)
