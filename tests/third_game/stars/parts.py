"""The other parts of Stars, each as small as it can be."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from rainbowcards.art.drawing import Component, card, figure
from rainbowcards.art.ending import group_drawing
from rainbowcards.art.notebook import framed
from rainbowcards.art.sprites import Art, Sprite
from rainbowcards.art.svg import box, path, star
from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.parts.bots.ratings import Ratings
from rainbowcards.parts.bots.tactics import Reasons, Tactics
from rainbowcards.parts.metrics import Metrics
from rainbowcards.parts.observations import Layout, Observations, write_shared
from rainbowcards.parts.page import Animation, Lesson, LessonMove, Page
from rainbowcards.parts.terminal import TerminalArt
from rainbowcards.parts.vocabulary import NoCard, Vocabulary
from rainbowcards.parts.words import WIN, Question, Section, Telling, Words
from tests.third_game.stars.rules import NAMES, RULES


@compiled
def by_level(level, knowledge, moves, count, generator, scratch):
    return int(moves[count - 1])


@jit
def progress(state, seat):
    return int(state.stars[seat])


@jit
def ending(state, last_seat, last_move):
    return 0


class StarsReasons(Reasons):
    def __init__(self, view, evaluation, words, names):
        pass

    def reason(self, move):
        return "It has the most stars."


class StarsWords(Words):
    min_age = 3
    TITLE, CREDIT, GOAL, STARTER_QUESTION = "Stars", "A game for tests.", "Show the most stars.", "Who is the tallest?"
    SECTIONS = (Section("The goal", ("Show two of your three cards.",), NAMES),)
    EVENTS: ClassVar = {"deal": None, "show": Telling("%(name)s shows %(card)s."), "win": WIN}
    QUESTIONS: ClassVar = {"show": Question("Which card will you show?", "%(name)s is choosing.")}
    MOVES: ClassVar = {"show": "Show %(card)s"}

    def card(self, name):
        return f"card of {name[-1]}"

    def _reason_for_ending(self, view):
        return f"{max(view.board.stars)} stars."


def face(stars, ink_saving):
    shapes = (path(star(125, 75 + 100 * row, 45, 20), "#ffd93b") for row in range(stars))
    return box(0, 0, 250, 350, 20, "#4f4fc9") + "".join(shapes)


def compose(terms):
    if len(terms) != 1 or f"stars-{min(terms)}" not in NAMES:
        raise NoCard('write a number of stars, as in "stars-1"')
    return f"stars-{min(terms)}"


NIGHT = figure(partial(box, 0, 0, 800, 600, 0, "#8587e6"), 800, 600, crop=True)
CARDS = {name: card(partial(face, stars)) for stars, name in enumerate(("back", *NAMES))}
SPRITE = Sprite("stars", {**CARDS, "cover": NIGHT, "backdrop": NIGHT})
TACTICS = Tactics(RULES, Ratings, by_level)
LESSON = Lesson(
    "stars",
    deal=("stars-3", "stars-1") * 3,
    moves=(LessonMove("show stars-3", (), "Show your stars!"), LessonMove("show stars-1")) * 2,
    ending="You win!",
)


class Stars:
    name = "stars"
    folder = Path(__file__).parent

    def rules(self):
        return RULES

    def tactics(self):
        return TACTICS

    def reasons(self):
        return StarsReasons

    def words(self):
        return StarsWords

    def art(self):
        return Art(
            SPRITE,
            lambda deck: [Component(name, "back", count) for name, count in deck.items()],
            lambda view: framed(view, SPRITE, "", 100),
            group_drawing,
        )

    def page(self):
        return Page(
            lesson=LESSON,
            animation=lambda event, _: Animation("hand-{seat}", "seat-{seat}") if event.kind == "show" else Animation(),
            starter_icon="star",
        )

    def terminal(self):
        return TerminalArt(
            lambda name, *_: "*" * int(name[-1]), lambda view, *_: [f"Stars: {view.board.stars}"], {}, {"deal": ""}
        )

    def observations(self):
        return Observations(RULES, Layout, lambda setup: [], write_shared)

    def metrics(self):
        return Metrics(1, "the most stars", ("All have shown two cards",), {}, progress, ending)

    def deck_words(self):
        return Vocabulary("Stars", "stars-1", {"": "star stars"}, {}, compose, frozenset())
