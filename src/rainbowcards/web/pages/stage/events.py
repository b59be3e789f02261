"""Events as a page acts them out and lists them. Each game's `animation` says which card flies where."""

from markupsafe import Markup

from rainbowcards.engine.notation import Event
from rainbowcards.parts.page import Animation
from rainbowcards.web.pages.stage.public_board import PublicBoard
from rainbowcards.web.rendering.templates import art


class ShownEvent:
    """One event, for one viewer. With `by_name`, the viewer is not called "you"."""

    def __init__(
        self, event: Event, animation: Animation, public: PublicBoard, viewer: int | None, by_name: bool
    ) -> None:
        self._event, self._animation, self._public = event, animation, public
        self._viewer, self._addressed = viewer, None if by_name else viewer
        self._card = card = animation.piece.format(event.card) if event.card and animation.start else None
        hand = f"hand-{viewer}"
        self.gained = card if card and not animation.quick and self._spot(animation.end) == hand else None
        """The card that came into the viewer's hand."""
        self.lost = card if card and self._spot(animation.start) == hand else None
        self.is_news = bool(card or animation.character) and not animation.quick
        """Whether it is listed in pictures: a `face`, and a `picture`."""
        self.victim = event.target if animation.hurts else None

    @property
    def text(self) -> str:
        return self._public.words.event(self._event, self._public.names, self._addressed)

    @property
    def face(self) -> Markup:
        return Markup() if self._event.seat is None else self._public.faces[self._event.seat]

    @property
    def picture(self) -> Markup | None:
        return self._public.card(self._card) if self._card else self._character

    def script(self) -> dict[str, object]:
        """What `animation.js` needs to show it."""
        event, animation, viewer, text = self._event, self._animation, self._viewer, self.text
        return {
            "from": self._spot(animation.start),
            "to": self._spot(animation.end),
            "at": self._spot(animation.visits),
            "text": text,
            "face": text and self.face,
            "card": self._card,
            "art": animation.start and self._public.card(self._card or animation.back),
            "character": self._character,
            "own": event.seat == viewer and not animation.forced,
            "concerns": viewer is not None and event.target == viewer,
            "quick": animation.quick,
        }

    @property
    def _character(self) -> Markup | None:
        character = self._animation.character
        return art(self._public.words.game, character) if character else None

    def _spot(self, pattern: str | None) -> str | None:
        return pattern and pattern.format(seat=self._event.seat, target=self._event.target)
