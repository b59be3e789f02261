"""Hands, seats and piles for the boards' templates.

A stage is drawn for every device after every move, and most of it has been drawn before. So the pieces are put
together here from small macros, each of which runs once for the same arguments.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from markupsafe import Markup

from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.words import Words
from rainbowcards.tables.screens import Screen
from rainbowcards.web.pages.rendering import macros_of, reused


class StageFacts(Protocol):
    """What the pieces need to know of the stage that they are on."""

    screen: Screen
    view: View
    language: str
    words: Words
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


@lru_cache(maxsize=8192)
def _control(move: str, label: str, is_copy: bool) -> Markup:
    return Markup('data-{}="{}" aria-label="{}"').format("same-move" if is_copy else "move", move, label)


class Pieces:
    def __init__(self, stage: StageFacts) -> None:
        self._stage = stage
        self._game = stage.screen.game
        self._macros = macros_of("pieces.html", stage.language)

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
        mark: str | None = None,
        twins: bool = False,
    ) -> Markup:
        """The viewer's cards. A tap on one does `verb`, or what `moves` gives for it, and `badge` shows what that is.

        Cards whose names begin with `mark` stand out. With `twins`, the board has the moves' own controls.
        """
        stage, cards = self._stage, self._stage.view.hand
        gained, slots = stage.gained, []
        for index, card in enumerate(cards):
            copy = cards[: index + 1].count(card)
            control = self.control(moves[card] if moves and card in moves else f"{verb} {card}", copy + twins)
            is_new = copy > cards.count(card) - gained.count(card)
            looks = is_new, bool(mark and card.startswith(mark)), control, control and badge
            slots.append(reused(self._macros.slot, self._game, card, stage.words.card(card), copy, *looks))
        attributes = reused(self._macros.hand_attributes, stage.screen.seat, len(cards))
        return Markup(f"<div {attributes}>{''.join(slots)}</div>")

    def seat(self, number: int, move: str, badge: Markup | None, more: str = "", css_class: str = "") -> Markup:
        """A player, who is a button if `move` is legal. `more` is markup for what else the game shows of a seat."""
        stage, macros = self._stage, self._macros
        screen = stage.screen
        seat, cards, mine = screen.seats[number], screen.hands.get(number), number == screen.seat
        away = seat.away or seat.kind == "open"
        states = {"moving": number == stage.to_move, "target": number == stage.target, "me": mine, "away": away}
        classes = " ".join([css_class, *(state for state, holds in states.items() if holds)])
        score = screen.championship.scores[number] if screen.championship else None
        portrait = stage.faces[number], stage.names[number], seat.name, number in stage.winners, away, score
        label = cards and "; ".join(map(stage.words.card, cards))
        fan = self._game, None if mine else f"hand-{number}", stage.hand_sizes[number], cards, label
        control = self.control(move)
        return Markup(
            f'<div class="seat {classes}" data-spot="seat-{number}" data-key="seat-{number}">'
            f"{reused(macros.portrait, *portrait)}{reused(macros.fan, *fan)}{more}"
            f"{reused(macros.cover, control, badge) if control else ''}</div>"
        )

    def deck(self, move: str | None = None) -> Markup:
        return reused(self._macros.deck, self._game, self._stage.view.deck_size, self.control(move))

    def pile(self, spot: str, top: str | None, label: str, move: str) -> Markup:
        return reused(self._macros.pile, self._game, spot, top, None, label, self.control(move))
