"""Every kind of question, on every size of screen and in every language."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from rainbowcards.art.palette import COLOURS
from rainbowcards.tables.championship import Championship
from tests.browser.devices import (
    DESKTOP,
    HERE,
    PHONE,
    READY,
    SIDEWAYS_PHONE,
    SIDEWAYS_TABLET,
    TABLET,
    axe_findings,
    bot,
    sit_down,
)
from tests.browser.positions import questions, screen_of, show

pytestmark = pytest.mark.slow

CHAMPIONSHIP = Championship(7, 3, "A very big ice cream with everything on top for a whole week", (1, 0, 1, 0), ())
PHONE_WITH_BARS = (640, 280)
SIZES = (PHONE, PHONE_WITH_BARS, (780, 280), SIDEWAYS_PHONE, TABLET, SIDEWAYS_TABLET, DESKTOP)
TABLES = [("jellyfish", 2), ("jellyfish", 4), ("rainbow", 2), ("rainbow", 4)]

FAULTS = """smallestMove => {
  const faults = [];
  for (const control of document.querySelectorAll("main :is(button, a)")) {
    const box = control.getBoundingClientRect();
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    const name = control.dataset.move ?? control.ariaLabel ?? control.textContent;
    const smallest = control.matches("[data-move]:not(.any-card), [data-fan-out]") ? smallestMove : 44;
    if (Math.min(box.width, box.height) < smallest - 0.1) faults.push(`small: ${name}`);
    const margin = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
    if (margin < 0) faults.push(`outside: ${name}`);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!control.contains(onTop)) faults.push(`covered: ${name}`);
  }
  const layout = document.querySelector("main");
  if (layout.scrollHeight > layout.clientHeight) faults.push("scrolls");
  for (const part of layout.querySelectorAll(".name, .playing .levels :is(.round-count, .prize)")) {
    const isLegible = part.offsetWidth > 15 && parseFloat(getComputedStyle(part).fontSize) >= 12;
    if (!isLegible) faults.push(`illegible: ${part.textContent}`);
  }
  for (const card of layout.querySelectorAll(".fan.open .card")) {
    const [box, seat] = [card, card.closest(".seat")].map((element) => element.getBoundingClientRect());
    // An eighth of a card is clipped at each side.
    if (box.right - box.width / 8 > seat.right) faults.push("an open hand spills");
  }
  return faults;
}"""


@cache
def games(name, players):
    options = {"rainbows": players + 1} if name == "rainbow" else {}
    return questions(name, players, **options, **({"goal": [7, 4, 6, 5]} if players == 4 else {}))


def screens(name, players):
    extra = {"championship": CHAMPIONSHIP} if (name, players) == ("rainbow", 4) else {}
    for phase, game in games(name, players).items():
        yield phase, screen_of(game, **extra)
    game = next(iter(games(name, players).values()))
    fullest = max(games(name, players).values(), key=lambda game: len(screen_of(game).view.hand))
    every_hand = {seat: screen_of(fullest).view.hand for seat in range(players)}
    yield "review", screen_of(fullest, open_hands=True, hands=every_hand)
    mine = tuple(replace(seat, mine=True, away=False) for seat in screen_of(game).seats)
    hands = {seat: game.view(seat).hand for seat in range(players) if seat != game.seat}
    yield "open hands", screen_of(game, seats=mine, open_hands=True, hands=hands, **extra)
    away = replace(screen_of(game), seat=None, view=game.view(None), legal_moves=())
    yield "away", replace(away, seats=tuple(replace(seat, mine=False, away=True) for seat in away.seats))
    yield "curtain", screen_of(game, seat=None, view=game.view(None), curtain=1, legal_moves=(), **extra)


def open_table(devices, name, size, language="en"):
    page = devices.open(size, language=language, memory=True)
    sit_down(page, name, [HERE, bot()])
    page.wait_for_selector(READY)
    page.evaluate("document.fonts.ready")
    return page


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_legal_move_is_one_tap_on_the_screen_and_big_enough(devices, name, players):
    page = open_table(devices, name, PHONE)
    for phase, screen in screens(name, players):
        show(page, screen, "es")
        offered = page.locator("[data-move]").evaluate_all("all => all.map(control => control.dataset.move)")
        assert sorted(offered) == sorted(map(str, screen.legal_moves)), phase
        for width, height in SIZES if players == 4 else (PHONE, PHONE_WITH_BARS, SIDEWAYS_TABLET):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS, 75 if min(width, height) >= 768 else 44) == [], (phase, width, height)


@pytest.mark.parametrize(("name", "language"), [("jellyfish", "cs"), ("rainbow", "es")])
def test_axe_finds_nothing_at_a_table(devices, name, language):
    page = open_table(devices, name, SIDEWAYS_TABLET, language)
    assert page.locator("html").get_attribute("lang") == language
    for dialog in page.locator("[data-open]").all():
        dialog.dispatch_event("click")
        page.wait_for_selector("dialog[open] [data-contents] > *")
        assert axe_findings(page) == []
        page.keyboard.press("Escape")
    for phase, screen in screens(name, 4):
        if phase in ("place", "shark", "finish", "choose", "answer", "over", "open hands", "curtain"):
            show(page, screen, language)
            assert axe_findings(page) == [], phase
    page.goto("/t/NOSUCH")
    assert axe_findings(page) == []


def test_a_run_shows_its_colour_by_symbol(devices):
    page = open_table(devices, "jellyfish", TABLET)
    screen = screen_of(games("jellyfish", 4)["pass"])
    show(page, screen)
    for seat, (row, run) in enumerate(zip(screen.view.board.rows, screen.view.board.runs, strict=True)):
        assert page.locator(f'[data-key="seat-{seat}"] .run use').first.get_attribute("href").endswith(run.colour)
        for index, card in enumerate(row):
            drawn = page.locator(f'[data-key="row-{seat}-{index}"]').inner_html()
            colours = {colour for colour in re.findall(r"(?:mark|symbol)-(\w+)", drawn) if colour in COLOURS}
            assert colours == set(card.partition("+")[0].split("-"))


@pytest.mark.server_only
@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_a_flying_card_does_not_have_the_whole_table_styled_again(devices, name):
    """It does if any rule has `:has()` before a subject without a name, as in `.a:has(.b) > *`."""
    page = open_table(devices, name, TABLET)
    devices.browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate("""() => {
      document.body.classList.add("busy", "acting-out");
      document.getElementById("overlays").append(document.createElement("div"));
      return document.body.offsetWidth;
    }""")
    events = json.loads(devices.browser.stop_tracing())["traceEvents"]
    assert (
        0 < max(event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree") < 300
    )


@pytest.mark.server_only
@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_the_first_load_of_a_table_is_under_300_kb(devices, name):
    page = open_table(devices, name, PHONE, "cs")
    page.wait_for_load_state("networkidle")
    sizes = dict(page.evaluate("performance.getEntries().map(entry => [entry.name, entry.transferSize ?? 0])"))
    assert all(any(part in address for address in sizes) for part in ("/t/", "table.js", f"{name}.svg", "woff2"))
    assert 50_000 < sum(sizes.values()) < 300_000
