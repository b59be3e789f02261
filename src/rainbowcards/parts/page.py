"""What the pages need of a game, beside the templates and styles in its folder `page/`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rainbowcards.art.sounds import CARD_LAID, Wiggle
from rainbowcards.engine.notation import Event
from rainbowcards.engine.record import Record
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View


@dataclass(frozen=True)
class LessonMove:
    """A move, and the luck that follows it. The child's moves have a caption, and the robot's have none."""

    move: str
    chance: tuple[str, ...] = ()
    caption: str | None = None


@dataclass(frozen=True)
class Lesson:
    """A game for two on scripted cards. The child has the first seat, and wins."""

    game: str
    deal: tuple[str, ...]
    moves: tuple[LessonMove, ...]
    ending: str
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def record(self) -> Record:
        chance = self.deal + tuple(card for scripted in self.moves for card in scripted.chance)
        return Record(
            self.game, {"players": 2, **self.options}, chance, tuple(scripted.move for scripted in self.moves)
        )


class Figure(NamedTuple):
    """A piece of the scenery. Its middle and its size are in hundredths of the screen."""

    piece: str
    across: int
    down: int
    size: int
    sound: str
    wiggle: Wiggle


class Scenery(NamedTuple):
    """What answers a touch behind the table. `art/sounds.py` says how sounds are written."""

    sound: str = CARD_LAID  # of the backdrop itself
    figures: tuple[Figure, ...] = ()


@dataclass(frozen=True)
class Animation:
    """How an event is acted out. A spot is a `data-spot` of the board, and can name the event's {seat} and {target}."""

    start: str | None = None  # the spot that the event's card flies from
    end: str | None = None  # and to; with none, it leaves the game
    piece: str = "{}"  # the card's picture, from its name
    back: str = "back"  # its picture for those who do not see it
    character: str | None = None  # the picture of one who comes in
    visits: str | None = None  # the spot that the character goes to
    quick: bool = False  # too slight to stop for, or to list
    forced: bool = False  # the seat did not choose it, so is shown it like another's move
    spoken: bool = False  # said to a player who does not read, if it is aimed at them or at everyone
    hurts: bool = False  # a robot winces if it is the event's target


@dataclass(frozen=True)
class Page:
    """`page/board.html` has the macros `board` and `hand_area`.

    `page/setup.html` has `choices` and `settings`, and may have `in_place_of_starter`. `page/board.css` styles the
    board, and `page/pages.css` is on every page of the game.
    """

    lesson: Lesson
    animation: Callable[[Event, View], Animation]
    starter_icon: str
    sound: Callable[[Event, View], str] = lambda event, view: ""  # of one of the latest events, as that view has it
    scenery: Scenery = field(default_factory=Scenery)
    options: Options = field(default_factory=dict)  # that the set-up offers first
    open_hands: bool = False  # likewise
    speaks_first: bool = False  # to a player of whom nobody has said whether they read
    first_goal: Callable[[int], int | None] = lambda players: None  # the house rule that the set-up offers first
    # (the picks' options, the game's own options, each seat's goal): the `Ruleset.house_options` that the table gets
    house_options: Callable[[Options, Options, Sequence[int]], Options] = lambda picked, options, goals: {}
    has_secrets: Callable[[Options], bool] = lambda _: False  # beside the hands, which open hands would give away
    has_arms: bool = False  # players pick where to sit, by the macro `arms` of `setup.html`
    has_memory_aid: bool = False  # the macro `memory` of `board.html`
    sparkling: Callable[[View], Collection[str]] = lambda _: ()  # the cards that bring the viewer nearer their goal
    story: str = ""  # how the game begins; like the next two, a message that the page translates
    last_word: Callable[[View], str] = lambda _: ""  # for one seat, once the game is over
    spoken_questions: Mapping[str, str] = field(default_factory=dict)  # for phases whose question names a hidden card
    template_names: Mapping[str, object] = field(default_factory=dict)  # what its templates use of its Python

    def offers_open_hands(self, options: Options) -> bool:
        """Whether players who share a screen start with open hands, rather than the curtain."""
        return self.open_hands and not self.has_secrets(options)
