"""All that a table's page says or sounds. It is made from `heard_view` alone, and the scripts add nothing to it."""

from dataclasses import replace

from rainbowcards.engine.notation import Event
from rainbowcards.engine.view import View
from rainbowcards.tables.screens import Screen
from rainbowcards.web.pages.stage.public_board import PublicBoard
from rainbowcards.web.rendering.templates import page_of


def heard_view(screen: Screen) -> View:
    """The view that the loudspeaker may tell of.

    Any other person at the table may be in earshot, at this screen, beside it or on a call. So it is an onlooker's
    view, unless there is no such person, or they all have this seat's cards before their eyes.
    """
    assert screen.view is not None
    assert screen.public_view is not None
    is_all_in_sight = screen.open_hands and not page_of(screen.game).has_secrets(screen.options)
    others = [seat for number, seat in enumerate(screen.seats) if seat.kind != "bot" and number != screen.seat]
    return screen.view if all(seat.mine and is_all_in_sight for seat in others) else screen.public_view


class Voice:
    """A listener is a player who does not read. A device speaks to its listeners, or if asked to, says everything."""

    def __init__(self, screen: Screen, public: PublicBoard, by_name: bool) -> None:
        self._screen, self._words, self._names, self._by_name = screen, public.words, public.names, by_name
        self._page, self._last_words = page_of(screen.game), public.last_words
        self.view = heard_view(screen)
        self.listeners = [number for number, seat in enumerate(screen.seats) if seat.profile and not seat.profile.reads]
        self.has_listener = screen.seat_at_screen in self.listeners if public.playing else bool(self.listeners)
        """Whether a listener is at the screen now."""
        self.names_cards = self.view.seat is not None and not self.has_listener
        """Whether questions and hints are said as they are written. A listener is spared the cards' long names."""

    @property
    def question(self) -> str:
        """The question to be spoken. The game must be on."""
        screen, words, names = self._screen, self._words, self._names
        assert screen.public_view is not None
        view = self.view if self.names_cards else screen.public_view
        if view.seat is not None or not screen.legal_moves:
            return words.question(view, names)
        message = self._page.spoken_questions.get(view.phase, words.QUESTIONS[view.phase].asked)
        return words.gettext(message) % {
            "name": names[view.turn],
            "target": "" if view.target is None else names[view.target],
        }

    @property
    def last_words(self) -> str:
        """Once the game is over, the kind word of each player here, by name where they differ."""
        if not self._last_words:
            return ""
        words = {seat: word for seat, word in enumerate(self._last_words) if word and seat in self._screen.my_seats}
        if len(set(words.values())) == 1:
            return next(iter(words.values()))
        return " ".join(f"{self._names[seat]}: {word}" for seat, word in words.items())

    def script(self, event: Event) -> dict[str, str]:
        """What is heard of one of `view`'s events: its `sound`, what is `said` of it, and what is said `toListener`."""
        viewer, animation = self._screen.seat, self._page.animation(event, self.view)
        script = {"sound": self._page.sound(event, self.view)}
        if event.seat != viewer or viewer is None or animation.forced:
            addressed = None if self._by_name else viewer
            script["said"] = self._words.event(event, self._names, addressed)
            if animation.spoken and self.has_listener and event.target in (None, viewer):
                script["toListener"] = self._words.event(replace(event, card=None), self._names, addressed)
        return script
