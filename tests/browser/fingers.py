"""Real touches, several at once, through Chromium's DevTools protocol."""

from itertools import count

FINGERTIP, PALM = 10, 45  # radii, in pixels


class Fingers:
    def __init__(self, page):
        page = getattr(page, "shell", page)  # the offline app's pages are in a frame
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._session.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 10})
        self._down = {}

    def down(self, x, y, radius=FINGERTIP):
        """Returns the finger's number."""
        return self.down_together([(x, y)], radius)[0]

    def down_together(self, points, radius=FINGERTIP):
        free = (number for number in count() if number not in self._down)
        landing = dict(zip(free, points, strict=False))
        for finger, (x, y) in landing.items():
            self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self._down.values())
        return list(landing)

    def move(self, finger, x, y, steps=4):
        point = self._down[finger]
        for left in range(steps, 0, -1):
            point["x"] += (x - point["x"]) / left
            point["y"] += (y - point["y"]) / left
            self._send("touchMove", self._down.values())

    def up(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, x, y, *, slide=(0, 0), seconds=0, radius=FINGERTIP):
        finger = self.down(x, y, radius)
        if any(slide):
            self.move(finger, x + slide[0], y + slide[1])
        if seconds:
            self._page.wait_for_timeout(seconds * 1000)
        self.up(finger)

    def drag(self, start, end):
        self.tap(*start, slide=(end[0] - start[0], end[1] - start[1]))

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
