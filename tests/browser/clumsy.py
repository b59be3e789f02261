"""A player with a small child's hands, who knows which move to make."""

import math
import random
import time
from collections import Counter
from contextlib import contextmanager

from tests.browser.fingers import Fingers, middle
from tests.browser.players import moves_sent, next_move, note_moves_sent, tap, version, wait_for

OFF_CENTRE_PX, SLIDE_PX, HOLD_SECONDS = 20, 40, 1.5
PALM_RADII, THUMB_RADII = (35, 70), (10, 25)
SHORTEST_REST_SECONDS = 0.6
ANSWER_SECONDS = 2
AT_RANDOM = 0.25  # of its moves, so that it also steals and makes it rain

# Whatever else a touch can start: a link, a dialog, a hint, a setting. A click on a move is seen as its request.
NOTE_OTHER_CLICKS = """window.otherClicks = [];
addEventListener("click", (event) => {
  const control = event.target.closest("a, button:not([aria-disabled], [data-move], [data-same-move], .curtain)");
  if (!control) return;
  otherClicks.push(control.ariaLabel);
  event.preventDefault();
  event.stopPropagation();
}, { capture: true })"""


class ClumsyPlayer:
    """`tally` counts the taps and drags that it `tried` and `made`, and `unintended` has all else that it set off.

    It holds a finger down in a share `holds` of its taps, and drags in a share `drags` of the moves that have a drop.
    """

    def __init__(self, page, seed, *, holds=1.0, drags=0.0):
        self._page, self._fingers, self._luck = page, Fingers(page), random.Random(seed)
        self._holds, self._drags = holds, drags
        self.tally, self.unintended = Counter(), []
        note_moves_sent(page)

    def play_to_the_end(self):
        self._page.evaluate(NOTE_OTHER_CLICKS)
        while move := next_move(self._page):
            if move != "curtain" and self._luck.random() < AT_RANDOM:
                offered = self._page.locator("[data-move]").evaluate_all("all => all.map((each) => each.dataset.move)")
                move = self._luck.choice(offered)
            self._make(move)
        self.unintended += moves_sent(self._page) + self._page.evaluate("otherClicks.splice(0)")

    def _make(self, move):
        """A touch that does nothing is followed by a careful one, so that the game goes on."""
        control = ".curtain" if move == "curtain" else f'[data-move="{move}"]'
        drop = f'[data-drop~="{move.split()[0]}"]'
        is_drag = self._luck.random() < self._drags and self._can_drag(control, drop)
        before = version(self._page)
        with self._resting_hand() as lift_hand:
            start = self._near(middle(self._page, control), OFF_CENTRE_PX)
            end = self._near(middle(self._page, drop), OFF_CENTRE_PX) if is_drag else self._near(start, SLIDE_PX)
            finger = self._fingers.down(*start)
            self._fingers.move(finger, *end)
            if self._luck.random() < self._holds:
                self._page.wait_for_timeout(self._luck.uniform(0, HOLD_SECONDS) * 1000)
                lift_hand()
            self._fingers.up(finger)
        deadline = time.monotonic() + ANSWER_SECONDS
        while not (sent := moves_sent(self._page)) and time.monotonic() < deadline:
            self._page.wait_for_timeout(20)
        kind = "drags" if is_drag else "taps"
        self.tally.update([f"{kind} tried"] + [f"{kind} made"] * (move in sent))
        if sent:
            wait_for(self._page, f'#stage:not([data-version="{before}"])')
        else:
            tap(self._page, control)
        sent += moves_sent(self._page)
        if move in sent:
            sent.remove(move)
        self.unintended += sent

    def _can_drag(self, control, drop):
        page = self._page
        has_card = page.locator(f"{control}:has(.card), .pile:has(.card) > {control}").count()
        return bool(has_card and page.locator(drop).count())

    @contextmanager
    def _resting_hand(self):
        """Half the time a palm lies on the lowest third of the screen, cards and all, or a thumb on its edge.

        Gives a function that may lift a palm early, once it has rested.
        """
        luck, size = self._luck, self._page.viewport_size
        if luck.random() < 0.5:
            yield lambda: None
            return
        is_palm = luck.random() < 0.7
        lifts_early = luck.random() < 0.3 and is_palm
        x = luck.uniform(0, size["width"]) if is_palm else luck.choice([10, size["width"] - 10])
        y = luck.uniform(size["height"] * 2 / 3, size["height"] - 10)
        hands = [self._fingers.down(x, y, luck.uniform(*(PALM_RADII if is_palm else THUMB_RADII)))]
        since = time.monotonic()
        self._fingers.move(hands[0], *self._near((x, y), OFF_CENTRE_PX), steps=2)

        def lift_early():
            if lifts_early and time.monotonic() - since > SHORTEST_REST_SECONDS:
                self._fingers.up(hands.pop())

        yield lift_early
        for hand in hands:
            self._fingers.up(hand)

    def _near(self, point, most):
        """A point on the screen, at most so far from this one."""
        size, angle, far = self._page.viewport_size, self._luck.uniform(0, math.tau), self._luck.uniform(0, most)
        x, y = point[0] + far * math.cos(angle), point[1] + far * math.sin(angle)
        return min(max(x, 1), size["width"] - 1), min(max(y, 1), size["height"] - 1)
