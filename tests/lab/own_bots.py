"""Bots as users write them, for the lab's tests to enter by name."""

import os
import time
from pathlib import Path

import rainbowcards as rc


class LikeMedium:
    def __init__(self, seed):
        self._medium = rc.make_bot("medium", seed)

    def choose(self, view):
        return str(self._medium.choose(view))


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Cheat:
    def choose(self, view):
        return "win"


class Broken:
    def choose(self, view):
        return 1 / 0


class Fatal:
    def choose(self, view):
        os._exit(1)


class Slow(First):
    """Leaves a file in the current folder once play has begun."""

    def choose(self, view):
        Path("playing").touch()
        time.sleep(0.2)
        return super().choose(view)
