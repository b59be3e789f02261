"""What a table says and sounds, what answers a touch, and the treasure."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE, PHONE, READY, api, axe_findings, bot, sit_down
from tests.browser.players import QUICK_RAINBOW, next_move, play_to_the_end, tap, tap_move, version
from tests.browser.test_table_manners import PLAIN, VOICE
from tests.browser.test_table_treats import CHILD

pytestmark = pytest.mark.slow

EARS = """
window.sounds = [];
window.wiggled = [];
navigator.audioSession = {};
const { start } = AudioBufferSourceNode.prototype, { animate } = Element.prototype;
AudioBufferSourceNode.prototype.start = function () {
  sounds.push(this.buffer.length);
  window.audio = this.context;
  start.call(this);
};
Element.prototype.animate = function (frames, options) {
  if (options.id === "wiggle")
    wiggled.push(this.matches(".bell") ? "bell" : this.querySelector("use").href.baseVal);
  return animate.call(this, frames, options);
};
"""
AS_SAFARI = """
const speak = speechSynthesis.speak;
let isAllowed = false;
speechSynthesis.speak = (utterance) => (isAllowed ||= window.event?.type === "touchend") && speak(utterance);
"""


def touch(page, selector):
    """At its middle, whatever boxes lie over it."""
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_the_jellyfish_the_deck_a_fish_and_a_face_answer_a_touch_until_muted(devices):
    page = devices.open()
    page.add_init_script(EARS + VOICE)
    sit_down(page, "jellyfish", [CHILD, HERE], deck=PLAIN, open_hands=True)
    next_move(page)
    before = version(page)
    for count, selector in enumerate((".bell", ".deck", '.backdrop [data-wiggle="swim"]', ".portrait"), start=1):
        touch(page, selector)
        page.wait_for_function("count => new Set(sounds).size >= count", arg=count)
    assert page.evaluate("wiggled") == [
        "bell",
        "art/jellyfish.svg#back",
        "art/jellyfish.svg#fish",
        "art/common.svg#avatar-fox",
    ]
    assert (version(page), page.evaluate("navigator.audioSession.type")) == (before, "playback")

    page.get_by_role("switch", name="Mute").tap()
    page.wait_for_function("() => audio.state === 'suspended'")
    heard = page.evaluate("[sounds, said]")
    touch(page, ".bell")
    tap_move(page, next_move(page))
    assert page.evaluate("[sounds, said]") == heard
    assert page.evaluate("wiggled")[4] == "bell"


@pytest.mark.journey
def test_behind_the_curtain_the_hint_and_the_speech_bubble_tell_no_secret(devices):
    page = devices.open(speech=True)
    page.add_init_script(VOICE)
    code = sit_down(page, "rainbow", [HERE, HERE], deck=QUICK_RAINBOW | {"sun": 0}, open_hands=False)
    api(page, f"/tables/{code}/standing-answer", {"seat": 1, "answer": None})
    page.reload()
    tap(page, ".curtain")
    tap_move(page, "steal 1")
    tap(page, ".curtain")
    expect(page.locator("h1")).to_contain_text("Fox wants")
    page.evaluate("said.length = 0")
    page.locator("[data-speak]").tap()
    page.locator("[data-hint]").tap()
    expect(page.locator(".hinted")).to_have_count(1)
    page.locator("[data-speak]").tap()
    question, hint = "Fox has picked one of your cards. What will you do?", "Try the one that glows!"
    assert page.evaluate("said") == [question, hint, hint]


def test_a_child_is_greeted_and_asked_and_after_ten_idle_seconds_asked_once_more(devices):
    page = devices.open()
    page.add_init_script(VOICE)
    page.clock.install()
    sit_down(page, "jellyfish", [CHILD, bot("easy")], deck=PLAIN)
    next_move(page)
    greeting, story, question = page.evaluate("said")
    assert (greeting, question) == ("Hello! I am Sprout. Play with me!", "Which card will you add to your row?")
    assert story.startswith("Explorers!")
    expect(page.locator(".finger")).to_have_count(0)
    page.clock.run_for(60_000)
    assert page.evaluate("said") == [greeting, story, question, question]
    expect(page.locator("[data-move] > .finger")).to_have_count(1)
    expect(page.locator(".popped")).to_have_count(0)

    page.locator('[data-open="menu"]').tap()
    assert axe_findings(page) == []
    page.get_by_role("switch", name="Speech", checked=True).tap()
    page.keyboard.press("Escape")
    tap_move(page, next_move(page))
    expect(page.locator(".finger")).to_have_count(0)
    page.clock.run_for(60_000)
    expect(page.locator("[data-move] > .finger")).to_have_count(1)
    assert len(page.evaluate("said")) == 4


def test_a_browser_that_silently_ignores_speech_before_a_tap_asks_the_question_at_the_first(devices):
    page = devices.open()
    page.add_init_script(VOICE + AS_SAFARI)
    sit_down(page, "jellyfish", [CHILD, bot()], deck=PLAIN)
    next_move(page)
    assert page.evaluate("said") == []
    for _ in range(2):
        touch(page, ".deck")
    assert page.evaluate("said") == ["Which card will you add to your row?"]


def test_the_treasure_stays_through_enter_and_a_reload_and_opens_by_keyboard(devices):
    page = devices.open(PHONE, language="es")
    sit_down(page, "rainbow", [HERE, HERE], deck=QUICK_RAINBOW, options={"goal": 4}, open_hands=True)
    play_to_the_end(page)
    cards, over = page.locator("[data-lay]"), version(page)
    expect(cards.first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".laid")).to_have_count(0)
    page.reload()
    page.wait_for_selector(f"{READY} .result")
    cards = page.locator("[data-lay]")  # the offline app has a new frame
    expect(cards.first).to_be_focused()
    assert (version(page), axe_findings(page)) == (over, [])
    for index in range(cards.count()):
        for _ in range(cards.count()):
            if page.evaluate("document.activeElement.dataset.lay") != str(index):
                page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.locator(".laid")).to_have_count(index + 1)
    expect(page.locator(".photograph img")).to_be_visible()
    expect(page.locator('[data-post="next"]')).to_be_focused()
    assert axe_findings(page) == []

    tap(page, '[data-post="next"]')
    play_to_the_end(page)
    for card in ("1", "0"):
        page.locator(f'[data-lay="{card}"]').drag_to(page.locator("[data-place]").last)
    expect(page.locator(".laid")).to_have_count(1)
    expect(page.locator(".dragged")).to_have_count(0)
    page.locator("[data-skip]").tap()
    assert sum(int(each.split(": ")[1]) for each in page.locator(".tally").all_text_contents()) == 2
    page.reload()
    page.wait_for_selector(f"{READY} .result")
    expect(page.locator(".finale")).to_have_count(0)
