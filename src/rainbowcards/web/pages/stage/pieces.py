"""Hands, seats and piles for the boards' templates.

A stage is drawn for every device after every move, and most of it has been drawn before. So the pieces are put
together here from small macros, each of which runs once for the same arguments.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from rainbowcards.art.sprites import Sprite
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.parts.words import Words
from rainbowcards.tables.screens import Screen
from rainbowcards.web.rendering.templates import macros_of, reused


class StageFacts(Protocol):
    """What the pieces need to know of the stage that they are on."""

    screen: Screen
    view: View
    language: str
    words: Words
    sprite: Sprite
    names: tuple[str, ...]
    faces: tuple[Markup, ...]
    moves: dict[str, Move]
    to_move: int | None
    target: int | None
    hand_sizes: tuple[int, ...]

    @property
    def winners(self) -> Sequence[int]: ...

    @property
    def gained(self) -> list[str]: ...

    @property
    def sparkling(self) -> Collection[str]: ...


@lru_cache(maxsize=1024)
def card_art(sprite: Sprite, name: str) -> Markup:
    return Markup(sprite.use(name, "card"))


@lru_cache(maxsize=8192)
def _control(move: str, label: str, is_copy: bool) -> Markup:
    return Markup('data-{}="{}" aria-label="{}"').format("same-move" if is_copy else "move", move, label)


class _Kit(NamedTuple):
    """What pieces are drawn with."""

    macros: Any
    sprite: Sprite
    words: Words


class Pieces:
    def __init__(self, stage: StageFacts) -> None:
        self._stage = stage
        self._card = partial(card_art, stage.sprite)
        self._macros = macros_of("pieces.html", stage.language)
        self._kit = _Kit(self._macros, stage.sprite, stage.words)

    def control(self, move: str | None, copy: int = 1) -> Markup | None:
        """The attributes of a button that makes a move, if that is legal. Further copies of a card are its twins."""
        stage = self._stage
        if move not in stage.moves:
            return None
        return _control(move, stage.words.move(stage.moves[move], stage.view, stage.names), copy > 1)

    def hand(
        self,
        verb: str,
        badge: Markup,
        moves: Mapping[str, str] | None = None,
        *,
        group_of: Callable[[str], str] | None = None,
        collected: str | None = None,
        twins: bool = False,
        parting: bool = False,
    ) -> Markup:
        """The viewer's cards. A tap on one does `verb`, or what `moves` gives for it, and `badge` shows what that is.

        Cards of one group lie together, and those of the `collected` group come first, raised. With `twins`, the board
        has the moves' own controls. With `parting`, a tap gives a card up, so those that sparkle are the ones to keep.
        """
        stage = self._stage
        cards = stage.view.hand
        offered = (
            [moves[card] if moves and card in moves else f"{verb} {card}" for card in cards] if stage.moves else []
        )
        controls = tuple((self.control(move, 1 + twins), self.control(move, 2)) for move in offered)
        looks = group_of, collected, parting, tuple(stage.gained), frozenset(stage.sparkling)
        return _hand(self._kit, stage.screen.seat, cards, controls, badge if controls else None, *looks)

    def seat(
        self, number: int, move: str, badge: Markup | None, more: str = "", css_class: str = "", *, blind: bool = False
    ) -> Markup:
        """A player, who is a button if `move` is legal. `more` is markup for what else the game shows of a seat.

        A `blind` move picks one of their cards: a tap on those makes it, and a tap on the player fans them out first.
        """
        stage, screen = self._stage, self._stage.screen
        seat, control = screen.seats[number], self.control(move)
        away = seat.away or seat.kind == "open"
        states = number == stage.to_move, number == stage.target, number == screen.seat, away
        score = screen.championship.scores[number] if screen.championship else None
        portrait = stage.faces[number], stage.names[number], seat.name, number in stage.winners, away, score
        cover = None
        if control and blind:
            cover = reused(self._macros.blind_pick, control, badge, move, stage.hand_sizes[number], stage.names[number])
        elif control:
            cover = reused(self._macros.cover, control, badge)
        hand = stage.hand_sizes[number], screen.hands.get(number)
        return _seat(self._kit, number, css_class, states, portrait, *hand, more, cover)

    def deck(self, move: str | None = None) -> Markup:
        return reused(self._macros.deck, self._card("back"), self._stage.view.deck_size, self.control(move))

    def pile(self, spot: str, top: str | None, label: str, move: str) -> Markup:
        control = self.control(move)
        sparkles = bool(control) and top in self._stage.sparkling and top not in self._stage.view.hand
        return reused(self._macros.pile, spot, top and self._card(top), top, None, label, control, sparkles)


@lru_cache(maxsize=4096)
def _hand(
    kit: _Kit,
    seat: int | None,
    hand: tuple[str, ...],
    controls: tuple[tuple[Markup | None, Markup | None], ...],
    badge: Markup | None,
    group_of: Callable[[str], str] | None,
    collected: str | None,
    parting: bool,
    gained: tuple[str, ...],
    sparkling: frozenset[str],
) -> Markup:
    """Most moves leave most hands as they were. `controls` has those of each card's first and further copies."""
    group, control_of = group_of or (lambda _: ""), dict(zip(hand, controls, strict=False))
    cards = sorted(hand, key=lambda card: group(card) != collected)
    copies = [cards[: index + 1].count(card) for index, card in enumerate(cards)]
    # A second copy of a collected card is of no more use.
    sparkles = [card in sparkling and (copy == 1 or not group_of) for card, copy in zip(cards, copies, strict=True)]
    offered = [control_of[card][copy > 1] if controls else None for card, copy in zip(cards, copies, strict=True)]
    is_guided = any(control and on != parting for control, on in zip(offered, sparkles, strict=True))
    slots = []
    for index, (card, copy, control) in enumerate(zip(cards, copies, offered, strict=True)):
        states = {
            "gained": copy > cards.count(card) - gained.count(card),
            "marked": group(card) == collected and copy == 1,
            "starts-group": index > 0 and group(card) != group(cards[index - 1]),
            "quiet": is_guided and sparkles[index] == parting,
        }
        looks = _classes(states), sparkles[index], control, control and badge
        slots.append(reused(kit.macros.slot, card_art(kit.sprite, card), card, kit.words.card(card), copy, *looks))
    return Markup(f"<div {reused(kit.macros.hand_attributes, seat, len(cards))}>{''.join(slots)}</div>")


@lru_cache(maxsize=4096)
def _seat(
    kit: _Kit,
    number: int,
    css_class: str,
    states: tuple[bool, bool, bool, bool],
    portrait: tuple[Any, ...],
    size: int,
    cards: tuple[str, ...] | None,
    more: str,
    cover: Markup | None,
) -> Markup:
    named = dict(zip(("moving", "target", "me", "away"), states, strict=True))
    pictures = tuple(card_art(kit.sprite, card) for card in cards or ("back",) * size)
    fan = None if named["me"] else f"hand-{number}", pictures, cards and "; ".join(map(kit.words.card, cards))
    return Markup(
        f'<div class="seat {css_class} {_classes(named)}" data-spot="seat-{number}" data-key="seat-{number}">'
        f"{reused(kit.macros.portrait, *portrait)}{reused(kit.macros.fan, *fan)}{more}{cover or ''}</div>"
    )


def _classes(states: Mapping[str, bool]) -> str:
    return " ".join(state for state, holds in states.items() if holds)
