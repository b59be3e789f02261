"""What a device keeps, and how the pages meet its age, its voices and its owner's preferences."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import HERE, PHONE, READY, bot, sit_down
from tests.browser.visits import on_the_home_network

pytestmark = pytest.mark.slow

VOICES = """[
  ["Bad News", "en-US"], ["Zvony", "en-US", "com.apple.speech.synthesis.voice.Bells"], ["Daniel", "en-GB"],
  ["Samantha", "en-US"], ["Eesti", "est-EST"], ["Eddy", "es-MX"], ["Mónica", "es-ES"], ["Paulina", "spa_MEX"],
  ["Google čeština", "cs-CZ", "", false], ["Zuzana", "ces-CZE"],
].map(([name, lang, voiceURI = name, localService = true]) => ({ name, lang, voiceURI, localService }))"""


def switch(page, name):
    return page.locator(f'[data-setting="{name}"]')


def test_settings_hold_across_tabs_and_after_safari_has_cleared_what_scripts_stored(devices):
    first = on_the_home_network(devices)
    second = first.context.new_page()
    for page in (first, second):
        page.goto("/learn/rainbow")
    first.locator('[data-open="menu"]').tap()
    for page, name in ((first, "sound"), (second, "silent")):
        with page.expect_response("**/settings"):
            switch(page, name).tap()
    expect(switch(first, "silent")).to_be_checked()
    second.locator('[data-open="menu"]').tap()
    with second.expect_response("**/settings") as answer:
        second.get_by_role("button", name="Čeština").tap()
    assert answer.value.header_value("set-cookie").startswith("language=cs;")

    cookies = first.context.cookies()
    later = devices.open(url=f"http://{cookies[0]['domain']}:{devices.server.port}")
    later.context.add_cookies(cookies)
    later.add_init_script("localStorage.clear()")
    later.goto("/learn/rainbow")
    for page in (first, later):
        assert [switch(page, name).is_checked() for name in ("sound", "silent", "fast")] == [False, True, True]
    assert later.locator("html").get_attribute("lang") == "cs"


@pytest.mark.server_only
def test_settings_that_only_local_storage_has_are_copied_to_the_cookie(devices):
    page = devices.open(sound=False)
    with page.expect_response("**/settings") as answer:
        page.goto("/")
    assert "%22sound%22%3A%20false" in answer.value.header_value("set-cookie")


@pytest.mark.parametrize("lack", ["delete AbortSignal.timeout", "CSS.supports = () => false"])
def test_an_old_browser_is_told_so_in_its_language(devices, lack):
    page = devices.open(PHONE, language="cs")
    page.goto("/")
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script(lack)
    page.reload()
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.locator("#too-old")).to_contain_text("příliš starý")


@pytest.mark.server_only  # the app has no script by itself
def test_the_best_voice_for_the_region_is_chosen(devices):
    page = devices.open()
    page.goto("/")
    choose = f"async wish => (await import('./static/scripts/lib/voices.js')).bestVoice({VOICES}, ...wish)?.name"
    wishes = [["en", ["en"]], ["en", ["cs", "en-GB"]], ["es", ["en-US"]], ["es", ["es-MX"]], ["cs", []], ["de", []]]
    names = ["Samantha", "Daniel", "Mónica", "Paulina", "Zuzana", None]
    assert [page.evaluate(choose, wish) for wish in wishes] == names


def test_with_no_voice_the_grown_up_is_told_how_to_get_one(devices):
    page = devices.open(language="es")
    page.add_init_script("speechSynthesis.getVoices = () => []")
    page.goto("/rules/rainbow")
    page.locator("[data-read]").first.tap()
    expect(page.locator("#toast")).to_contain_text("no tiene voz en español")


def test_a_page_translator_changes_neither_the_voice_nor_the_hint(devices):
    page = devices.open(speech=True)
    page.add_init_script(f"speechSynthesis.getVoices = () => {VOICES}; speechSynthesis.speak = (u) => window.said = u")
    page.add_init_script("window.SpeechSynthesisUtterance = class {}")
    sit_down(page, "jellyfish", [HERE, bot()])
    page.evaluate("document.documentElement.lang = 'de'")
    page.locator(f"{READY} [data-hint]").tap()
    expect(page.locator(".hinted")).to_have_count(1)
    assert page.evaluate("said.voice.name") == "Samantha"


def test_a_forced_dark_mode_changes_nothing(devices, tmp_path):
    page = devices.open(PHONE)
    page.goto("/learn/rainbow")
    page.wait_for_selector(f"{READY} .finger")
    page.wait_for_load_state("networkidle")
    page.screenshot(path=tmp_path / "light.png")
    # A device that forces dark also prefers it, and only then does Chromium heed a page's "only light".
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.screenshot(path=tmp_path / "dark.png")
    light, dark = (np.asarray(Image.open(tmp_path / f"{mode}.png"), int) for mode in ("light", "dark"))
    # A repaint smooths a few edges differently.
    assert (abs(light - dark) > 32).mean() < 0.001


@pytest.mark.parametrize("game", ["jellyfish", "rainbow"])
def test_text_grows_with_the_browsers_font_size_and_a_move_can_still_be_made(devices, game, tmp_path):
    page = devices.open(PHONE)
    sizes = []
    page.goto(f"/learn/{game}")
    for pixels in (16, 32):
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        page.reload()
        page.wait_for_selector(f"{READY} .finger")
        sizes.append(page.locator("h1").evaluate("text => parseFloat(getComputedStyle(text).fontSize)"))
    assert sizes[1] == pytest.approx(2 * sizes[0], rel=0.05)
    assert page.locator("h1").evaluate("text => text.offsetHeight <= text.parentElement.offsetHeight")
    page.screenshot(path=tmp_path / "lesson.png")
    page.locator("[data-move]").tap()
    page.wait_for_url(f"**/learn/{game}/*")
    page.goto(f"/new/{game}")
    page.screenshot(path=tmp_path / "setup.png")
    expect(page.locator("[data-play]")).to_be_in_viewport(ratio=1)
    page.goto("/")
    page.screenshot(path=tmp_path / "start.png")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
