"""The robots as company: each greets, thinks, winces and cheers in a manner of its own, only at what all can see."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from rainbowcards.art.common.robots import Mood
from rainbowcards.art.sounds import FACES
from rainbowcards.locale import N_
from rainbowcards.parts.words import Words
from rainbowcards.web.rendering.labels import SeatLabels
from rainbowcards.web.rendering.templates import macros_of


class Manner(NamedTuple):
    """`robots.css` has how each moves. Its sound of greeting is the one that its face makes."""

    pitch: float  # of its speech, where 1 is the voice's own
    greeting: str
    praise: str
    wince: str
    cheer: str


MANNERS = {
    "bot-random": Manner(
        1.7, N_("Whee! I am %(name)s!"), N_("Wow! My head is spinning!"), "boing 9>-3", "boing@0.12 0 7 2 9 11"
    ),
    "bot-easy": Manner(
        2, N_("Hello! I am %(name)s. Play with me!"), N_("Yay! You did it!"), "chirp@0.16 4>2 1>-2", "chirp 0 2 4 2 4 7"
    ),
    "bot-medium": Manner(
        1.3,
        N_("Beep beep! %(name)s is ready!"),
        N_("Beep beep, hooray!"),
        "beep@0.07 7 4 1 -2",
        "beep@0.08 0 4 7 4 7 11",
    ),
    "bot-hard": Manner(
        0.9, N_("Greetings! My name is %(name)s."), N_("That was clever!"), "wood@0.2 4 1", "wood@0.08 0 2 4 7 . 7 9"
    ),
    "bot-expert": Manner(
        0.6, N_("Welcome, friend! I am %(name)s."), N_("Bravo! Well played!"), "hum 4>0", "harp@0.06 0 2 4 7 9 11 14"
    ),
    "bot-custom": Manner(
        1.1,
        N_("Clink, clank! I am %(name)s."),
        N_("Clink, clank, hooray!"),
        "click 7 2 0, drum 0",
        "click 0 4, beep 4 7 9",
    ),
}
THANKS = N_("What a good game! Thank you!")


class Robots:
    """A reaction is what `robots.js` needs to show it: a `seat`, a `face` and a `sound`, and perhaps `words`."""

    def __init__(self, labels: SeatLabels, words: Words, to_move: int | None, winners: Sequence[int]) -> None:
        self._labels, self._words, self._to_move = labels, words, to_move
        self._manners = {seat: MANNERS[piece] for seat, piece in enumerate(labels.pieces) if piece in MANNERS}
        self._has_person_won = any(seat not in self._manners for seat in winners)

    def face(self, seat: int) -> Markup:
        """The seat's face. A robot's shows that it is thinking, or glad."""
        if seat in self._manners and seat == self._to_move:
            return self._face(seat, "think")
        if seat in self._manners and self._has_person_won:
            return self._face(seat, "cheer")
        return self._labels.faces[seat]

    def greetings(self, *, in_words: bool) -> list[dict[str, object]]:
        return [self._reaction(seat, "hello", each.greeting * in_words) for seat, each in self._manners.items()]

    def farewells(self) -> list[dict[str, object]]:
        """The robots cheer a person's win. After their own, they wave and say thank you."""
        if self._has_person_won:
            return [self._reaction(seat, "cheer", manner.praise) for seat, manner in self._manners.items()]
        return [self._reaction(seat, "hello", THANKS) for seat in self._manners]

    def wince(self, seat: int | None) -> dict[str, object] | None:
        return self._reaction(seat, "wince") if seat is not None and seat in self._manners else None

    def _face(self, seat: int, mood: Mood) -> Markup:
        labels, face = self._labels, macros_of("parts.html", self._words.language).face
        return Markup(face(labels.pieces[seat], labels.numbers[seat], mood))

    def _reaction(self, seat: int, mood: Mood, message: str = "") -> dict[str, object]:
        labels, manner = self._labels, self._manners[seat]
        sounds = {"hello": FACES[labels.pieces[seat]], "wince": manner.wince, "cheer": manner.cheer}
        reaction: dict[str, object] = {"seat": seat, "face": self._face(seat, mood), "sound": sounds[mood]}
        if message:
            reaction |= {"words": self._words.gettext(message) % {"name": labels.names[seat]}, "pitch": manner.pitch}
        return reaction
