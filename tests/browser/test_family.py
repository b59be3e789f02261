"""A family's evenings: players, the album, their file, and a class's link."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from rainbowcards.family.limits import MAX_PICTURES
from tests.browser.devices import PHONE, api
from tests.browser.players import play_to_the_end
from tests.browser.visits import MARKUP, close_dialog, for_grown_ups, on_the_home_network, pick, press_play
from tests.family.homes import ONE_KIND, file_of, finished, picture_of

pytestmark = pytest.mark.slow


def test_a_childs_game_ends_in_the_album_and_travels_in_the_familys_file(devices, tmp_path):
    page = devices.open(PHONE)
    page.goto("/new/jellyfish")
    page.get_by_role("button", name="Change player 1").tap()
    page.locator("#seat-0").get_by_label("Name, if you like").fill(MARKUP)
    close_dialog(page)
    for_grown_ups(page)
    page.locator("#settings-0 summary").tap()
    for choice in ("3", "Good cards sparkle"):
        pick(page, choice)
    close_dialog(page)
    table = api(page, f"/tables/{press_play(page)}")
    assert (table["options"]["goal"], table["seats"][0]["profile"]["help"]) == ([3, 6], "sparkle")
    play_to_the_end(page)

    page.goto("/")
    page.get_by_role("link", name="Album").tap()
    page.locator(".pictures a").tap()
    page.get_by_role("button", name="For grown-ups").tap()
    with page.expect_download() as png:
        page.get_by_role("button", name="Save the picture").tap()
    with Image.open(png.value.path()) as image:
        assert (image.size, len(image.getcolors(10**6)) > 100) == ((1080, 1200), True)
    page.get_by_role("link", name="Look back at the game").tap()
    expect(page.locator("#stepper")).to_be_visible()

    page.goto("/players")
    page.get_by_role("button", name="Change <img").tap()
    expect(page.locator("[data-keep]")).to_be_in_viewport(ratio=1)
    page.locator("dialog[open]").get_by_role("radio", name="Panda").check()
    page.locator("[data-keep]").tap()
    expect(page.locator('.roster [href$="avatar-panda"]')).to_have_count(1)
    with page.expect_download() as file:
        page.get_by_role("button", name="Save as a file").tap()

    other = devices.open()
    other.goto("/players")
    other.get_by_label("Open a file").set_input_files(png.value.path())
    expect(other.locator("#toast")).to_contain_text("Nothing was changed")
    other.get_by_label("Open a file").set_input_files(file.value.path())
    expect(other.locator("#added p")).to_have_text([f"New players: {MARKUP}", "New pictures: 1", "New discoveries: 1"])
    other.goto("/new/jellyfish")
    expect(other.get_by_role("button", name=f"Change player 1: {MARKUP}")).to_be_visible()
    expect(other.locator(".own-goal").first).to_contain_text("3")


def test_a_full_album_is_said_at_a_games_end_and_a_backup_with_the_local_date_makes_room(devices):
    page = devices.open(PHONE)
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "America/Mexico_City"})
    page.goto("/players")
    picture = picture_of(finished("jellyfish", 1, deck=ONE_KIND, goal=3))
    content = file_of(pictures=[picture | {"played": number} for number in range(MAX_PICTURES)])
    page.get_by_label("Open a file").set_input_files({"name": "a.json", "mimeType": "text/json", "buffer": content})
    expect(page.locator("#added")).to_have_text("New pictures: 5000")

    seats = [{"kind": "here"}, {"kind": "bot", "level": "random"}]
    code = api(page, "/tables", {"game": "jellyfish", "seats": seats, "deck": ONE_KIND, "options": {"goal": 3}})["code"]
    while (table := api(page, f"/tables/{code}"))["status"] == "playing":
        if table["legal_moves"]:
            api(page, f"/tables/{code}/moves", {"move": table["legal_moves"][0], "version": table["version"]})
    page.goto(f"/t/{code}/seats")
    page.locator('[data-open="delete"]').tap()
    expect(page.locator("dialog#delete")).to_contain_text("One picture goes with it")
    page.goto(f"/t/{code}")
    page.get_by_role("link", name="The album is full").tap()

    page.wait_for_url("**/make-room")
    page.clock.set_fixed_time("2027-03-11T03:00:00Z")
    with page.expect_download() as file:
        page.get_by_role("button", name="Save as a file").tap()
    assert file.value.suggested_filename == "rainbowcards-family-2027-03-10.json"
    page.get_by_role("button", name="Delete the oldest pictures").tap()
    expect(page.locator("dialog[open]")).to_contain_text("The 500 oldest pictures")
    page.locator("dialog[open] [data-delete]").tap()
    page.wait_for_url("**/album")
    expect(page.locator(".pictures time").first).not_to_have_attribute("datetime", re.compile("^1970"))
    expect(page.get_by_role("link", name="The album is full")).to_have_count(0)


def test_a_class_opens_a_set_up_from_its_link_and_plays_in_one_tap(devices):
    teacher = on_the_home_network(devices)
    teacher.goto("/new/rainbow")
    teacher.get_by_role("button", name="One more").tap()
    teacher.locator("#seat-2").get_by_label("Name, if you like").fill("Eva")
    teacher.get_by_role("switch", name="Little one").tap()
    close_dialog(teacher)
    teacher.get_by_role("button", name="For grown-ups").tap()
    teacher.get_by_role("button", name="Share this set-up").tap()
    expect(teacher.locator("#shared .qr svg")).to_be_visible()

    tablet = on_the_home_network(devices, gated=True)
    tablet.goto(teacher.locator(".address").inner_text())
    tablet.get_by_role("button", name="For grown-ups").tap()
    expect(tablet.locator("dialog[open]")).to_have_id("gate")
    close_dialog(tablet)
    press_play(tablet)
    table = tablet.evaluate("fetch(`api/tables/${location.pathname.split('/').at(-1)}`).then((got) => got.json())")
    assert [(seat["kind"], seat["name"]) for seat in table["seats"]] == [("person", ""), ("bot", ""), ("person", "")]
    assert (table["options"]["goal"], table["seats"][2]["profile"]["reads"]) == ([6, 6, 5], False)
