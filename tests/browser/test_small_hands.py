"""Taps that slide, hands that rest, cards that are dragged, and a table that turns, all by real touches."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.clumsy import ClumsyPlayer
from tests.browser.devices import HERE, PHONE, READY, SIDEWAYS_TABLET, TABLET, api, axe_findings, bot, sit_down
from tests.browser.fingers import PALM, Fingers, middle
from tests.browser.players import QUICK_DECKS, moves_sent, next_move, note_moves_sent, tap_move, wait_for
from tests.browser.positions import questions, screen_of, show

pytestmark = pytest.mark.slow

# With plain cards only, a turn is always one placement and one pass.
PLAIN = {"red-yellow": 15, "green-blue": 15, "red-blue": 15, "yellow-green": 15}
NOTE_NUDGES = """window.nudged = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  if (options.id === "nudge") nudged.push(this.className);
  return animate.call(this, frames, options);
}"""


class Table:
    """A table's page, with the moves that it has sent."""

    def __init__(self, page, game, seats, **table):
        self.page, self.fingers = page, Fingers(page)
        note_moves_sent(page)
        self.code = sit_down(page, game, seats, **table)
        self.wait()

    def wait(self):
        wait_for(self.page, f".listening {READY} :is([data-move], .curtain)")

    def card(self, index=0):
        """The move of one of the cards in the hand, and its middle."""
        slot = f".slot:nth-child({index + 1})"
        move = self.page.locator(slot).evaluate("({ dataset }) => dataset.move ?? dataset.sameMove")
        return move, middle(self.page, slot)

    def made(self):
        """The moves sent since this was last asked, once the page is ready for the next."""
        self.wait()
        self.page.wait_for_function("() => !document.querySelector('.dragged')")
        return [move for move in moves_sent(self.page) if move != "curtain"]


def test_a_finger_that_slides_or_lingers_has_tapped_whatever_a_thumb_does(devices):
    page = devices.open()
    fingers = Fingers(page)
    page.goto("/new/jellyfish")
    wait_for(page, ".listening")
    thumb = fingers.down(4, 500)
    fingers.move(thumb, 10, 530)
    fingers.tap(*middle(page, "[data-play]"), slide=(20, 0))
    page.wait_for_url("**/t/*")
    fingers.up(thumb)

    table = Table(page, "jellyfish", [HERE, bot()], deck=PLAIN)
    move, place = table.card()
    table.fingers.tap(*place, slide=(0, 20))
    assert table.made() == [move]

    move, place = table.card()
    thumb = table.fingers.down(*table.card(1)[1])
    table.fingers.tap(*place, slide=(-30, 25), seconds=1.1)
    assert table.made() == [move]
    table.fingers.up(thumb)
    assert table.made() == [], "the thumb has rested on a card all along"


def test_a_resting_hand_starts_nothing_and_two_children_make_one_move(devices):
    table = Table(devices.open(), "jellyfish", [HERE, bot()], deck=PLAIN)
    fingers, (move, (x, y)) = table.fingers, table.card(1)
    fingers.tap(x, y, radius=60)
    fingers.tap(x, y, radius=PALM, slide=(10, 10), seconds=0.6)
    flat_hand = fingers.down_together([(x - 100, y), (x, y), (x + 80, y)])
    table.page.wait_for_timeout(600)
    for finger in flat_hand:
        fingers.up(finger)
    assert table.made() == []

    first, second = fingers.down(*table.card(0)[1]), fingers.down(x, y)
    assert table.page.locator(".slot.pressed").count() == 2, "each is answered before anything is sent"
    fingers.up(second)
    assert table.made() == [move]
    fingers.up(first)
    assert table.made() == []


def test_a_finger_that_came_down_before_the_question_does_not_answer_it(devices):
    table = Table(devices.open(animated=True, fast=True), "jellyfish", [HERE, bot()], deck=PLAIN)
    held = []
    table.page.route("**/moves", lambda route: held.append(route), times=1)
    move, place = table.card(1)
    table.fingers.tap(*place)
    finger = table.fingers.down(place[0] - 40, place[1])
    while not held:
        table.page.wait_for_timeout(20)
    held[0].continue_()
    assert table.made() == [move]
    table.fingers.up(finger)
    assert table.made() == []


def test_a_list_scrolls_under_a_swipe_but_takes_a_tap_that_slides(devices):
    page = devices.open(PHONE)
    fingers = Fingers(page)
    page.goto("/rules/jellyfish")
    wait_for(page, ".listening")
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    fingers.tap(*middle(page, "[data-read]"), slide=(0, -30), seconds=0.1)
    page.wait_for_function("() => taps === 1")
    page.wait_for_timeout(200)
    _, y = middle(page, "[data-read] >> nth=1")
    page.evaluate("y => scrollBy(0, y - 500)", y)
    before = page.evaluate("scrollY")
    fingers.tap(*middle(page, "[data-read] >> nth=1"), slide=(0, -200), seconds=0.1)
    page.wait_for_function("before => scrollY > before + 100", arg=before)
    assert page.evaluate("taps") == 1


@pytest.mark.journey
def test_a_card_is_played_on_its_drop_and_floats_home_from_anywhere_else(devices):
    table = Table(devices.open(animated=True, fast=True), "jellyfish", [HERE, bot()], deck=PLAIN)
    page, fingers, (move, home) = table.page, table.fingers, table.card()
    finger = fingers.down(*home)
    fingers.move(finger, 800, 150)
    assert middle(page, ".dragged") == pytest.approx((800, 150), abs=3)
    fingers.up(finger)
    assert table.made() == []

    finger = fingers.down(*home)
    fingers.move(finger, *middle(page, "[data-drop]"))
    fingers.move(finger, *home)
    fingers.up(finger)
    assert table.made() == [], "it was put back"

    fingers.drag(home, middle(page, "[data-drop] .needed"))
    assert table.made() == [move]

    move, home = table.card()
    page.mouse.move(*home)
    page.mouse.down()
    page.mouse.move(*middle(page, '[data-drop][data-spot="seat-1"]'), steps=3)
    page.mouse.up()
    assert table.made() == [move]


def test_a_touch_that_makes_no_move_shows_what_would(devices):
    page = devices.open()
    page.add_init_script(NOTE_NUDGES)
    table = Table(page, "rainbow", [HERE, HERE], open_hands=False)
    table.fingers.tap(*middle(page, ".drapes .face"))
    expect(page.locator(".curtain .finger")).to_be_visible()
    assert page.evaluate("nudged.splice(0)") == ["curtain"]
    assert page.locator(".slot").count() == 0

    table.fingers.tap(*middle(page, ".curtain"))
    wait_for(page, f"{READY} [data-move]")
    table.fingers.tap(*middle(page, ".slot[aria-disabled]"))
    assert {"pile deck", "pile discards"} <= set(page.evaluate("nudged"))
    assert table.made() == []

    page.locator("[data-fan-out]").tap()
    cards = page.locator(".fanned button")
    for key, index in (("ArrowRight", 1), ("ArrowLeft", 0), ("ArrowLeft", 6)):
        page.keyboard.press(key)
        expect(cards.nth(index)).to_be_focused()
    expect(cards.last).to_be_enabled()
    page.keyboard.press("Enter")
    assert table.made() == ["steal 1"]


@pytest.mark.parametrize(("game", "size"), [("jellyfish", SIDEWAYS_TABLET), ("rainbow", TABLET)])
def test_the_table_turns_to_the_child_who_sits_opposite(devices, game, size):
    deck = {"deck": PLAIN} if game == "jellyfish" else {}
    table = Table(devices.open(size, opposite=True), game, [HERE, HERE], open_hands=True, **deck)
    page, height = table.page, size[1]
    sea = page.locator(".sea").bounding_box() if game == "jellyfish" else None
    assert middle(page, ".hand")[1] > height / 2 > middle(page, ".prompt")[1]
    while api(page, f"/tables/{table.code}")["view"]["turn"] == 0:
        tap_move(page, next_move(page))
    assert middle(page, ".hand")[1] < height / 2 < middle(page, ".prompt")[1]
    assert middle(page, ".prompt .face")[0] > middle(page, ".prompt h1")[0], "the question reads from the far side"
    assert axe_findings(page) == []
    if sea:
        assert page.locator(".sea").bounding_box() == pytest.approx(sea, abs=1)
        assert middle(page, '[data-spot="seat-1"]')[1] < height / 2

    move = next_move(page)
    table.made()
    table.fingers.drag(middle(page, f'[data-move="{move}"]'), middle(page, "[data-drop]"))
    assert table.made() == [move]
    page.locator('[data-open="menu"]').tap()
    expect(page.locator("#menu[open]")).to_have_css("rotate", "none")
    page.get_by_role("switch", name="We sit opposite").tap()
    assert middle(page, ".hand")[1] > height / 2


@pytest.mark.server_only  # the app's dialog is shorter, and its button is not over Play
def test_the_second_tap_of_a_double_tap_does_not_press_what_the_first_has_uncovered(devices):
    page = devices.open(animated=True)
    fingers = Fingers(page)
    page.goto("/new/jellyfish")
    wait_for(page, ".listening")
    page.locator('[data-open="seat-0"]').tap()
    # With the clock stopped, two taps are a double tap however slow the machine is.
    page.evaluate("{ window.now = Date.now() + 1000; Date.now = () => now }")
    page.locator("[data-play]").evaluate("(play) => (play.onclick = () => (window.isPlayed = true))")
    done, play = (page.locator(each).bounding_box() for each in ("#seat-0 .foot [data-close]", "[data-play]"))
    on_both = middle(page, "[data-play]")[0], (play["y"] + done["y"] + done["height"]) / 2
    assert max(done["y"], play["y"]) < on_both[1] < done["y"] + done["height"]
    fingers.tap(*on_both)
    fingers.tap(*on_both)
    expect(page.locator("#seat-0")).to_be_hidden()
    assert not page.evaluate("window.isPlayed")
    page.evaluate("now += 1000")
    fingers.tap(*on_both)
    page.wait_for_url("**/t/*")


def test_nothing_covers_a_card_in_a_review_of_three_players_with_goals(devices):
    page = devices.open()
    sit_down(page, "rainbow", [HERE, bot()])
    game = questions("rainbow", 3, goal=[7, 4, 6])["discard"]
    hands = {seat: game.view(seat).hand for seat in range(3) if seat != game.seat}
    show(page, replace(screen_of(game, open_hands=True, hands=hands), legal_moves=()))
    covered = """() => [...document.querySelectorAll(".goal, .flag")].flatMap((flag) =>
      [...document.querySelectorAll(".fan.open .card")].filter((card) => {
        const [a, b] = [flag, card].map((element) => element.getBoundingClientRect());
        return a.left < b.right - b.width / 8 && b.left + b.width / 8 < a.right && a.top < b.bottom && b.top < a.bottom;
      })).length"""
    assert (page.locator(".goal").count(), page.locator(".fan.open").count()) == (3, 2)
    for width, height in (SIDEWAYS_TABLET, TABLET, PHONE, (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(covered) == 0, (width, height)


@pytest.mark.parametrize(("game", "size"), [("jellyfish", PHONE), ("rainbow", SIDEWAYS_TABLET)])
def test_a_clumsy_player_makes_every_move_of_a_game_and_no_other(devices, game, size):
    """`benchmarks/clumsy.py` plays longer games, and holds every tap."""
    page = devices.open(size)
    player = ClumsyPlayer(page, seed=1, holds=0.15, drags=0.4)
    sit_down(
        page,
        game,
        [HERE, HERE],
        deck=QUICK_DECKS[game],
        open_hands=True,
        options={"goal": 4 if game == "jellyfish" else 7},
    )
    wait_for(page, ".listening")
    player.play_to_the_end()
    tally = player.tally
    assert (tally["taps made"], tally["drags made"]) == (tally["taps tried"], tally["drags tried"])
    assert min(tally["taps made"], tally["drags made"]) > 0
    assert player.unintended == []
