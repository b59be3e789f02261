"""The part of a stage that all devices see alike. It is drawn once for each version of a table and each language."""

from base64 import b64encode
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from rainbowcards.art.sprites import Ending
from rainbowcards.engine.view import View
from rainbowcards.games.catalog import parts, words
from rainbowcards.tables.championship import Championship
from rainbowcards.tables.screens import Screen
from rainbowcards.web.pages.stage.robots import Robots
from rainbowcards.web.rendering.labels import SeatLabels, labels_of
from rainbowcards.web.rendering.templates import art, page_of

BOARDS_KEPT = 32  # a table's devices are all drawn for at once, so a board is soon of no more use


class PublicFacts(NamedTuple):
    """All that a public board is made from. Devices share a board only if these are equal."""

    code: str
    version: int
    language: str
    view: View
    playing: bool
    labels: SeatLabels
    full_names: tuple[str, ...]
    arms: tuple[int, ...]
    championship: Championship | None
    final_views: tuple[View, ...]
    look: int | None


class PublicBoard:
    """What templates know as `public`."""

    def __init__(self, facts: PublicFacts) -> None:
        self.view = view = facts.view
        self.playing, self.arms, self.championship = facts.playing, facts.arms, facts.championship
        self.labels, self.full_names = facts.labels, facts.full_names
        self.names, self.faces = facts.labels.names, facts.labels.faces
        self.words = words(view.game, facts.language).with_options(view.options)
        self.sprite = parts(view.game).art().sprite_for(view.options)
        self.phase, self.hand_sizes = view.phase, view.hand_sizes
        self.to_move = view.to_move if self.playing else None
        self.target = view.target if self.playing else None
        self.champions = self.championship.champions if self.championship else ()
        self.winners = self.champions or view.winners
        self.look = facts.look
        self.robots = Robots(facts.labels, self.words, self.to_move, self.winners)
        self._final_views = facts.final_views
        self._drawn: dict[Hashable, Markup] = {}

    def draw(self, macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
        """`macro(public, *arguments)`. The first device to ask draws it for all that ask with equal arguments."""
        key = macro, arguments
        if key not in self._drawn:
            self._drawn[key] = macro(self, *arguments)
        return self._drawn[key]

    def card(self, name: str) -> Markup:
        return art(self.sprite, name, "card")

    @cached_property
    def last_words(self) -> list[str]:
        """Once the game is over, a kind word for each seat."""
        messages = map(page_of(self.view.game).last_word, self._final_views)
        return [message and self.words.gettext(message) for message in messages]

    @cached_property
    def ending(self) -> str:
        """The address of a finished game's picture, or nothing. Each device lays its own discovery over it."""
        if not self._final_views:
            return ""
        drawn = parts(self.view.game).art().ending(Ending(self._final_views, self.labels.pieces, self.arms, self.look))
        return f"data:image/svg+xml;base64,{b64encode(drawn.encode()).decode()}"


_shared_board = lru_cache(maxsize=BOARDS_KEPT)(PublicBoard)


def public_board(screen: Screen, language: str) -> PublicBoard:
    """The board as an onlooker sees it. If a game has secrets on its board, each viewer gets one of their own."""
    assert screen.view is not None
    assert screen.public_view is not None
    facts = PublicFacts(
        code=screen.code,
        version=screen.version,
        language=language,
        view=screen.public_view,
        playing=screen.status == "playing",
        labels=labels_of(screen.seats, language),
        full_names=tuple(seat.name for seat in screen.seats),
        arms=tuple(seat.arm for seat in screen.seats),
        championship=screen.championship,
        final_views=screen.final_views,
        look=screen.look,
    )
    if page_of(screen.game).has_secrets(screen.options):
        return PublicBoard(facts._replace(view=screen.view))
    return _shared_board(facts)
