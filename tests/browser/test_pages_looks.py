"""Every page round the table, and each of its dialogs: within reach on a small phone, and clean for axe."""

from pathlib import Path

import pytest

from rainbowcards.games import catalog
from tests.browser.devices import HERE, OPEN, PHONE, SIDEWAYS_PHONE, api, axe_findings, bot, sit_down
from tests.browser.visits import finish, for_grown_ups, on_the_home_network, press_join

pytestmark = pytest.mark.slow

LONG_NAME = {"kind": "here", "name": "W" * 60}

FAULTS = """() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  for (const control of top.querySelectorAll("a, button, input, summary")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? (control.textContent.trim() || control.outerHTML);
    if (!box.width || control.closest(".unfinished")) continue;
    if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${name}`);
    if (box.left < 0 || box.right > innerWidth) faults.push(`outside: ${name}`);
    if (control.closest(".stepper, .launch") && box.bottom > innerHeight) faults.push(`below: ${name}`);
  }
  for (const box of [document.documentElement, top, ...top.querySelectorAll(".questions, .gathering")]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`scrolls sideways: ${box.className || box.tagName}`);
  }
  const question = document.querySelector(".prompt h1");
  if (question?.scrollHeight > question?.clientHeight + 4) faults.push(`cut off: ${question.textContent}`);
  return faults;
}"""


def dialogs(page, *openers):
    for opener in openers:
        page.locator(opener).first.tap()
        page.wait_for_selector("dialog[open]:not(#gate)")
        yield page
        page.keyboard.press("Escape")


def every_screen(devices, language, size):
    page, guest = devices.open(size, language=language), on_the_home_network(devices, size, language=language)
    for game in catalog.NAMES:
        page.goto(f"/new/{game}")
        for _ in range(2):
            page.locator("[data-add]").tap()
            page.locator("dialog[open] .foot [data-close]").tap()
        yield page
        yield from dialogs(page, '[data-open="seat-3"]')
        for_grown_ups(page)
        page.locator("#settings-3 summary").tap()
        if (rounds := page.locator("[name=rounds]")).count():
            rounds.last.check()
            page.wait_for_selector("[name=prize]")
        yield page
        page.locator("[data-link]").tap()
        page.wait_for_selector("#shared[open]")
        yield page
        page.goto(f"/rules/{game}")
        page.locator("summary").first.tap()
        yield page
        page.goto(f"/learn/{game}")
        yield page

    code = sit_down(page, "jellyfish", [LONG_NAME, OPEN, OPEN, OPEN])
    yield page
    guest.goto(f"/t/{code}")
    guest.locator(".more").first.tap()
    yield guest
    press_join(guest)
    guest.wait_for_selector(".qr")
    yield guest
    guest.goto(f"/t/{code}/seats")
    yield guest
    yield from dialogs(guest, '[data-message="carry"]')

    page.request.post(f"/put-away/{code}", data={"on": True})
    for path in ("/put-away", "/apart", "/"):
        page.goto(path)
        yield page
    for_grown_ups(page)
    yield page
    yield from dialogs(page, '[data-open="join"]', '[data-open="languages"]')

    code = api(page, "/tables", {"game": "jellyfish", "seats": [HERE, bot(), bot(), bot("easy")]})["code"]
    finish(page, code)
    page.goto(f"/t/{code}/seats")
    yield page
    yield from dialogs(page, '[data-open="reseat"]', '[data-open="delete"]')
    page.goto(f"/t/{code}/review/1")
    page.wait_for_selector(".plot")
    yield page
    page.keyboard.press("Escape")
    yield page

    page.goto("/players")
    page.locator("#file").set_input_files(Path(__file__).parent.parent / "family" / "format-1.json")
    page.wait_for_selector(".roster")
    yield page
    yield from dialogs(page, '[data-open^="edit-"]')
    page.goto("/families")
    yield page
    page.goto("/album")
    yield page
    page.locator(".pictures a").first.tap()
    page.wait_for_selector("#picture")
    yield page
    page.goto("/deck-editor/rainbow")
    yield page


@pytest.mark.parametrize(("language", "size"), [("cs", PHONE), ("es", SIDEWAYS_PHONE)])
def test_every_screen_fits_and_axe_finds_nothing(devices, language, size):
    faults = []
    for page in every_screen(devices, language, size):
        faults += [(page.url, fault) for fault in page.evaluate(FAULTS) + axe_findings(page)]
    assert faults == []


def test_no_button_lies_under_the_bar_of_the_form_for_joining(devices):
    code, guest = sit_down(devices.open(), "jellyfish", [HERE, OPEN, OPEN]), devices.open(PHONE)
    guest.goto(f"/t/{code}")
    assert guest.locator(".more").first.evaluate("""(button) => {
      const box = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }""")
