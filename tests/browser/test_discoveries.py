"""A discovery arrives at a game's end, and lives in the album."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import bot, sit_down
from tests.browser.players import play_to_the_end
from tests.browser.test_table_treats import CHILD

pytestmark = pytest.mark.slow

LISTEN = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "cs-CZ", name: "Zuzana", localService: true }];
speechSynthesis.speak = (utterance) => { heard.push(utterance.text); setTimeout(utterance.onend); };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { heard.push("a sound"); start.call(this); };
addEventListener("beforeprint", () => heard.push("printed"));
"""


def hear(page, what):
    page.wait_for_function("(what) => heard.includes(what)", arg=what)


def test_a_discovery_says_its_name_at_the_result_and_in_the_album_and_prints(devices):
    page = devices.open(language="cs")
    page.add_init_script(LISTEN)
    sit_down(page, "jellyfish", [CHILD, bot()], options={"goal": 3})
    play_to_the_end(page)
    expect(page.get_by_role("button", name="Chobotnice")).to_be_in_viewport(ratio=1)
    hear(page, "Chobotnice")

    page.locator('.photograph a[href="album"]').tap()
    page.wait_for_selector(".listening .discoveries")
    page.locator(".to-come").last.tap()
    hear(page, "Copak to asi je? Každá hra přinese něco nového.")
    page.get_by_role("button", name="Chobotnice").tap()
    hear(page, "Chobotnice")
    hear(page, "a sound")

    page.locator('[data-open="grown-ups"]').tap()
    page.locator('[data-colour-in$="octopus.svg"]').tap()
    hear(page, "printed")
    page.emulate_media(media="print")
    assert page.locator("body > :visible").evaluate_all("(shown) => shown.map(({ id }) => id)") == ["outline"]
