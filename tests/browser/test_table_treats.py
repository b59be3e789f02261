"""The thief's fan, hurrying, resting, and speech for a player who does not read."""

import pytest
from playwright.sync_api import expect

from rainbowcards.games.catalog import words
from tests.browser.devices import HERE, PHONE, READY, api, axe_findings, bot, sit_down
from tests.browser.players import next_move, tap_move
from tests.browser.test_table_manners import PLAIN, VOICE

pytestmark = pytest.mark.slow

CHILD = {"kind": "here", "profile": {"player": "ana", "reads": False, "help": "sparkle"}}


def test_a_thief_picks_from_a_fan(devices):
    page = devices.open(PHONE, language="cs")
    code = sit_down(page, "rainbow", [HERE, bot(), bot()])
    opener, cards = page.locator(f'{READY} [data-fan-out="steal 2"]'), page.locator("#fan[open] .fanned button")
    opener.tap()
    expect(cards).to_have_count(7)
    assert axe_findings(page) == []
    page.keyboard.press("Escape")
    assert api(page, f"/tables/{code}")["view"]["phase"] == "choose"
    opener.tap()
    cards.nth(4).tap()
    next_move(page)
    expect(page.locator(".slot.gained")).to_have_count(1)
    api(page, f"/tables/{code}/end", {})
    assert api(page, f"/tables/{code}/record")["moves"][0] == "steal 2"


def test_a_player_who_does_not_read_is_spoken_to_and_hears_no_card(devices):
    page = devices.open()
    page.add_init_script(VOICE)
    sit_down(page, "jellyfish", [CHILD, bot()], deck=PLAIN)
    for _ in range(2):
        tap_move(page, next_move(page))
    next_move(page)
    page.locator("[data-hint]").tap()
    expect(page.locator(".hinted")).to_have_count(1)
    said = page.evaluate("said")
    assert said[-2:] == ["Which card will you add to your row?", "Try the one that glows!"]
    assert "tentacle" not in str(said)

    page.goto("/rules/jellyfish")
    last = words("jellyfish").rules[-1].paragraphs[-1]
    page.wait_for_function("last => said.join(' ').endsWith(last)", arg=last)


def test_a_tap_hurries_the_others_turns_and_the_table_then_rests(devices):
    page = devices.open(animated=True)
    # Another's card stays in the middle for ever, so only a tap can bring the next turn.
    page.add_init_script("const later = setTimeout; setTimeout = (f, ms, ...r) => ms === 720 || later(f, ms, ...r)")
    sit_down(page, "jellyfish", [CHILD, bot(), bot()], deck=PLAIN)
    tap_move(page, next_move(page))
    move = next_move(page)
    page.locator(f'[data-move="{move}"]').tap()
    expect(page.locator("#caption")).to_contain_text("adds")
    while not page.locator(READY).count():
        page.locator(".board").tap()
    assert next_move(page).startswith("place")
    expect(page.locator(".flying, .arriving")).to_have_count(0)
    assert page.evaluate("document.getAnimations().every(each => each.effect.getComputedTiming().endTime < 6000)")
