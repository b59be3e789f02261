"""The Jellyfish part of a view."""

from dataclasses import dataclass, field

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.state import NO_CARD, OVER
from rainbowcards.engine.view import HOUSE_RULE, ONLY_WITH_GOAL, goals_seen
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, COLOURS, NAMES, SHOWS, TIPS
from rainbowcards.games.jellyfish.rules.rules import spare_copies, start_of_finished
from rainbowcards.games.jellyfish.rules.runs import run_before
from rainbowcards.games.jellyfish.rules.state import TENTACLES_TO_FINISH
from rainbowcards.games.jellyfish.rules.visibility import Knowledge


@dataclass(frozen=True, slots=True)
class Run:
    """`length` cards of a row from index `start`. `colour` is None when the length is 0."""

    colour: str | None
    start: int
    length: int


@dataclass(frozen=True, slots=True)
class Tentacle:
    """A row that `seat` has finished with `tip`, and set aside."""

    seat: int
    cards: tuple[str, ...]
    tip: str


@dataclass(frozen=True, slots=True)
class Dive:
    """How far the team is, in the variant `together`."""

    air: int
    air_left: int
    """The turns that have not begun."""
    tentacles: tuple[Tentacle, ...]
    """In the order of finishing."""
    spare_tips: tuple[str, ...]

    def __str__(self) -> str:
        return f"{len(self.tentacles)} of {TENTACLES_TO_FINISH} tentacles, {self.air_left} of {self.air} air left"


@dataclass(frozen=True, slots=True)
class JellyfishBoard:
    """`view.board` in Jellyfish. The tuples have an item for each seat."""

    goal: int
    """The viewer's, or for an onlooker that of seat 0."""
    rows: tuple[tuple[str, ...], ...]
    runs: tuple[Run, ...]
    """The run that counts: a finished one, or else the longest that can grow. If runs decide the end, the longest."""
    tips: tuple[str | None, ...]
    """The viewer's own secret tip, and the tip that the winner finished with."""
    goals: tuple[int, ...] = field(default=(), metadata=ONLY_WITH_GOAL)
    dive: Dive | None = field(default=None, metadata=HOUSE_RULE)


def describe(knowledge: Knowledge) -> JellyfishBoard:
    sizes = knowledge.row_sizes[: knowledge.players].tolist()
    rows, runs, tips = [], [], []
    for seat, (size, cards, tip) in enumerate(zip(sizes, knowledge.rows, _visible_tips(knowledge), strict=False)):
        colour, end, length = _run_that_counts(knowledge, seat, tip)
        rows.append(tuple(NAMES[card] for card in cards[:size].tolist()))
        runs.append(Run(COLOURS[colour] if length else None, end - length, length))
        tips.append(None if tip == NO_CARD else NAMES[tip])
    goal, goals = goals_seen(knowledge)
    dive = _dive(knowledge) if knowledge.together else None
    return JellyfishBoard(goal, tuple(rows), tuple(runs), tuple(tips), goals, dive)


def _dive(knowledge: Knowledge) -> Dive:
    tentacles = []
    for index, seat in enumerate(knowledge.finishers[: knowledge.finished].tolist()):
        cards = knowledge.rows[seat, start_of_finished(knowledge, index) :][: knowledge.finished_sizes[index]].tolist()
        tentacles.append(Tentacle(seat, tuple(NAMES[card] for card in cards), NAMES[knowledge.finished_tips[index]]))
    spare_tips = tuple(NAMES[tip] for tip in TIPS for _ in range(spare_copies(knowledge, tip)))
    return Dive(int(knowledge.air), int(knowledge.air - knowledge.turns), tuple(tentacles), spare_tips)


def _visible_tips(knowledge: Knowledge) -> list[int]:
    tips = {int(knowledge.viewer): int(knowledge.tip)}
    if knowledge.finishing_tip != NO_CARD:
        tips[int(knowledge.turn)] = int(knowledge.finishing_tip)
    return [tips.get(seat, NO_CARD) for seat in range(knowledge.players)]


@compiled
def _run_that_counts(knowledge: Knowledge, seat: int, tip: int) -> tuple[int, int, int]:
    """Its colour, end and length. Another seat's secret tip plays no part, so the answer gives nothing away."""
    size = int(knowledge.row_sizes[seat])
    longest_wins = knowledge.seat == OVER and knowledge.finishing_tip == NO_CARD and not knowledge.together
    tip_matters = knowledge.professor and tip != NO_CARD and not longest_wins
    best_colour, best_end, best_length = 0, size, 0
    for end in range(size, 0, -1):
        for colour in range(COLOUR_COUNT):
            if tip_matters and not SHOWS[tip, colour]:
                continue
            length = run_before(knowledge, seat, colour, end)
            counts = end == size or longest_wins or (tip_matters and length >= knowledge.goals[seat])
            if counts and length > best_length:
                best_colour, best_end, best_length = colour, end, length
    return best_colour, best_end, best_length
