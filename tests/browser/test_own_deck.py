"""A designer's whole journey, from our deck in a spreadsheet to their own on screen and on paper."""

import csv
import json
from collections import Counter

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.devices import api
from tests.browser.players import play_to_the_end
from tests.browser.visits import close_dialog, pick, press_play
from tests.cli.running import run
from tests.printing.test_print_and_play import MM, NEVER_DEALT, fronts, pages

pytestmark = pytest.mark.slow


def save_workbook(path, rows):
    book = Workbook()
    for row in (["Our family's deck"], [], *rows):
        book.active.append(row)
    book.save(path)


def test_an_edited_spreadsheet_is_checked_measured_played_and_printed(devices, tmp_path):
    page, workbook = devices.open(), tmp_path / "family.xlsx"
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="For grown-ups").tap()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save our deck").tap()
    heading, *ours = csv.reader(saved.value.path().read_text().splitlines())
    kept = {card: int(count) for card, count in ours if card.startswith("tip") or card == "red-blue"}
    deck = kept | {"red-purple": 14, "red-orange+shark": 2}
    rows = [heading, *map(list, kept.items()), ["Purple-Red", 14.0]]

    save_workbook(workbook, [*rows, ["red-oragne+shark", 2]])
    page.get_by_label("Choose a file").set_input_files(workbook)
    expect(page.locator("#deck-fault")).to_contain_text(f"{len(rows) + 3}")
    expect(page.locator("#deck-fault")).to_contain_text("did you mean")
    expect(page.locator(".deck")).to_have_count(0)
    save_workbook(workbook, [*rows, ["red-orange+shark", 2]])

    checked = run(tmp_path, "deck", "jellyfish", workbook).out.splitlines()
    assert {row["card"]: int(row["count"]) for row in csv.DictReader(checked)} == deck
    flags = ("--games", 40, "--challengers", "random", "--seed", 1, "--workers", 1, "--out", "report.json")
    assert run(tmp_path, "report", "jellyfish", "--deck", workbook, *flags).status == 0
    assert json.loads((tmp_path / "report.json").read_text())["settings"]["deck"] == deck

    page.get_by_label("Choose a file").set_input_files(workbook)
    expect(page.locator(".deck")).to_contain_text("family.xlsx")
    expect(page.locator("#deck-fault")).to_be_hidden()
    pick(page, "US Letter")
    page.get_by_role("switch", name="Save ink").tap()
    with page.expect_download() as printed:
        page.get_by_role("button", name="Make the PDF").tap()
    pdf = printed.value.path().read_bytes()
    assert fronts(pdf, languages=1) == Counter(deck) + Counter(NEVER_DEALT["jellyfish"])
    assert round(pages(pdf)[0].mediabox.width / MM, 1) == 215.9

    close_dialog(page)
    code = press_play(page)
    assert play_to_the_end(page)
    assert api(page, f"/tables/{code}/record")["deck"] == deck
