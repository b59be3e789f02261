"""Tests of the server's pages, run again on the offline app. One interpreter serves them all."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import test_pages_start as start
from tests.browser import test_rules_lessons_and_reviews as learning
from tests.browser import test_secrets_and_seats as secrets
from tests.browser import test_small_hands as hands
from tests.browser import test_table_manners as manners
from tests.browser import test_whole_games as whole_games
from tests.browser.devices import HERE, SIDEWAYS_TABLET, api, bot, sit_down
from tests.browser.offline_app import Tablet
from tests.browser.players import play_to_the_end
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow

CASES = [
    (start.test_two_taps_start_a_game_against_the_gentle_bot, "rainbow"),
    (start.test_a_championship_of_short_games_behind_the_curtain,),
    (start.test_the_language_is_changed_on_the_start_page,),
    (whole_games.test_a_game_by_touch_can_be_saved_and_played_again, "jellyfish", {"variant": "professor"}),
    (hands.test_a_finger_that_slides_or_lingers_has_tapped_whatever_a_thumb_does,),
    (hands.test_a_card_is_played_on_its_drop_and_floats_home_from_anywhere_else,),
    (manners.test_a_double_tap_is_one_move, 0),
    (manners.test_undo_takes_back_a_placement_but_never_a_draw,),
    (manners.test_lifting_the_curtain_marks_what_was_lost_and_gained,),
    (manners.test_the_memory_aid_shows_what_this_seat_has_seen,),
    (manners.test_a_hint_points_at_a_move_until_the_host_turns_hints_off,),
    (manners.test_a_name_is_text,),
    (secrets.test_opening_the_hands_asks_first_and_tells_every_seat,),
    (learning.test_a_child_plays_the_guided_game_to_their_win, "jellyfish"),
]


class OneDevice:
    """As `Devices`, for a test that opens one."""

    def __init__(self, page):
        self.page = page

    def open(self, size=SIDEWAYS_TABLET, language="en", **settings):
        self.page.shell.set_viewport_size({"width": size[0], "height": size[1]})
        stored = {"settings": json.dumps({"fast": True} | settings), "language": json.dumps(language)}
        self.page.shell.evaluate("(stored) => { localStorage.clear(); Object.assign(localStorage, stored); }", stored)
        return self.page


@pytest.fixture(scope="module")
def tablet(playwright, app_folder, tmp_path_factory):
    with Tablet(playwright, tmp_path_factory.mktemp("profile")) as running:
        with StaticHost(app_folder) as host:
            running.page = running.visit(host.url).wait_until_ready()
        running.context.set_default_timeout(60_000)
        yield running


@pytest.fixture
def devices(tablet):
    yield OneDevice(tablet.page)
    faults, tablet.faults[:] = list(tablet.faults), []
    assert faults == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0].__name__.removeprefix("test_"))
def test_as_on_a_server(devices, case):
    test, *arguments = case
    test(devices, *arguments)


def saved(page, selector):
    with page.expect_download() as download:
        page.locator(selector).tap()
    return download.value


def test_pictures_decks_and_the_family_are_saved_opened_and_printed(devices):
    page = devices.open()
    code = sit_down(page, "jellyfish", [HERE, bot()], options={"goal": 3})
    play_to_the_end(page)
    page.goto(f"/t/{code}/review/1")
    page.get_by_role("button", name="To the end").tap()
    expect(page.locator("h1")).to_contain_text("win")
    assert page.locator("polyline.line").count() == 0

    page.goto("/album")
    page.locator('a[href^="album/"]').first.tap()
    page.get_by_role("button", name="For grown-ups").tap()
    assert saved(page, "[data-save]").path().read_bytes().startswith(b"\x89PNG")
    page.evaluate("addEventListener('beforeprint', () => (window.printed = true))")
    page.locator("[data-colour-in]").tap()
    page.wait_for_function("window.printed")

    page.goto("/deck-editor/rainbow")
    own = Path(__file__).parents[1] / "decks" / "fixtures" / "rainbow-colours.csv"
    with page.expect_response("**/deck-editor/rainbow"):
        page.locator("#file").set_input_files(own)
    assert saved(page, "[data-save-file]").path().read_text() == own.read_text()

    page.goto("/players")
    family = saved(page, "[data-save-file]").path()
    with page.expect_response("**/upload/family") as upload:
        page.locator("#file").set_input_files(family)
    assert upload.value.ok


def test_the_tests_build_of_the_app_deals_the_same_cards_at_every_table(devices):
    page, hands = devices.open(), []
    for _ in range(2):
        hands.append(api(page, f"/tables/{sit_down(page, 'rainbow', [HERE, bot()])}")["view"]["hand"])
    assert hands[0] == hands[1] != []
