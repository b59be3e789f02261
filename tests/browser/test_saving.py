"""Saving, opening and printing what a family keeps, and the way back from what is deleted."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from rainbowcards import decks
from tests.browser.devices import HERE, api, axe_findings, bot
from tests.browser.players import QUICK_DECKS
from tests.browser.visits import for_grown_ups, play_by_api
from tests.decks.test_text_files import CZECH
from tests.programs import need

pytestmark = [pytest.mark.slow, pytest.mark.journey]

# As on an iPad's Home Screen. The sheet first gives the errors in `refusals`, and then takes the files.
HOME_SCREEN = """(refusals) => {
  window.shared = [];
  Object.assign(navigator, {
    standalone: true,
    canShare: ({ files }) => files.length > 0,
    async share({ files: [file] }) {
      if (refusals.length) throw new DOMException("", refusals.shift());
      shared.push({ name: file.name, text: await file.text() });
    },
  });
}"""


def downloaded(page, selector):
    with page.expect_download() as download:
        page.locator(selector).first.tap()
    return download.value.path()


def shared(page, selector):
    page.evaluate(HOME_SCREEN, [])
    page.locator(selector).first.tap()
    return page.wait_for_function("() => shared[0]").json_value()


def finished_game(page):
    code = api(page, "/tables", {"game": "jellyfish", "seats": [HERE, bot()], "deck": QUICK_DECKS["jellyfish"]})["code"]
    play_by_api(page, code)
    return code


def test_a_record_and_a_picture_are_saved_either_way_and_the_picture_is_printed_and_deleted(devices, tmp_path):
    page = devices.open()
    code = finished_game(page)
    page.goto(f"/t/{code}/seats")
    record = api(page, f"/tables/{code}/record")
    assert json.loads(downloaded(page, "a[download]").read_text()) == record
    file = shared(page, "a[download]")
    assert (file["name"], json.loads(file["text"])) == (f"jellyfish-{code}-1.json", record)

    page.goto("/album")
    page.locator('a[href^="album/"]:has(img)').first.tap()
    page.wait_for_selector("html.listening #picture")
    for_grown_ups(page)
    assert downloaded(page, "[data-save]").read_bytes().startswith(b"\x89PNG")
    assert shared(page, "[data-save]")["text"][1:4] == "PNG"

    # As Android does, print the whole tab, which for the app is the shell.
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.locator("[data-colour-in]").tap()
    page.wait_for_function("() => window.printed")
    page.pdf(path=tmp_path / "sheet.pdf", format="A4", print_background=True)
    program = need("pdftoppm", how="install Poppler (apt install poppler-utils)")
    subprocess.run([program, "-r", "20", tmp_path / "sheet.pdf", tmp_path / "sheet"], check=True)
    [sheet] = tmp_path.glob("*.ppm")
    dots = sheet.read_bytes().split(b"\n", 3)[3]
    assert dots[0::3] == dots[2::3], "an outline has no colour, as all on the screen has"
    assert 0.02 < sum(dot < 230 for dot in dots) / len(dots) < 0.5

    page.locator('[data-open*="delete"]').tap()
    page.locator("[data-delete]").tap()
    page.wait_for_url("**/album")
    page.go_back()
    assert page.url.endswith("/album")
    assert "Oops" not in page.title()


def test_the_familys_file_takes_a_second_tap_if_it_was_slow_and_the_page_says_when_it_was_saved(devices):
    page = devices.open()
    finished_game(page)
    page.goto("/players")
    page.evaluate(HOME_SCREEN, ["AbortError", "NotAllowedError"])
    page.locator("[data-save-file]").tap()
    page.wait_for_selector("[data-save-file]:not(.working)")
    expect(page.locator("#last-saved")).to_contain_text("Not yet saved")

    page.locator("[data-save-file]").tap()
    again = page.get_by_role("dialog", name="The file is ready")
    expect(again).to_be_visible()
    assert axe_findings(page) == []
    again.get_by_role("button", name="Save").tap()
    expect(page.locator("#last-saved")).to_contain_text("Last saved")
    [file] = page.evaluate("shared")
    assert len(json.loads(file["text"])["pictures"]) == 1

    page.goto("/players")
    expect(page.locator("#last-saved")).to_contain_text("Last saved")
    with page.expect_response("**/upload/family") as upload:
        page.locator("#file").set_input_files(downloaded(page, "[data-save-file]"))
    assert upload.value.ok


def test_a_czech_deck_in_windows_1250_opens_in_the_editor_and_is_saved(devices, tmp_path):
    page = devices.open()
    (tmp_path / "balíček.csv").write_bytes(CZECH.encode("cp1250"))
    page.goto("/deck-editor/jellyfish")
    with page.expect_response("**/deck-editor/jellyfish"):
        page.locator("#file").set_input_files(tmp_path / "balíček.csv")
    file = shared(page, "[data-save-file]")
    assert file["name"] == "balíček.csv"
    assert decks.parse_deck("jellyfish", file["text"].encode()) == decks.parse_deck("jellyfish", CZECH.encode())
