"""One game at a table, with what the table adds to it: undo, a limit, and when each seat last looked."""

from collections.abc import Iterable
from dataclasses import replace

from rainbowcards.engine.game import Game, with_setup
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.games.catalog import replay, setup

MAX_TABLE_MOVES = 20_000


class Play:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.looked = [(0, 0)] * game.players
        """For each seat, the event count before and after the last move that it made itself."""
        self._deal = game.record()
        self._views: dict[int | None, View] = {}
        self._final = 0  # how many moves can no longer be undone
        self._checkpoint: Game | None = None  # the game at a final move, so that only the first undo replays it all

    @property
    def is_capped(self) -> bool:
        return len(self.game.steps) >= MAX_TABLE_MOVES

    @property
    def seat_that_can_undo(self) -> int | None:
        return self.game.steps[-1].seat if len(self.game.steps) > self._final else None

    def view(self, seat: int | None) -> View:
        """One move is checked, answered and pushed with the same few views, and a view keeps what it works out."""
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def move(self, move: str, chance: Iterable[str] | None, *, by_server: bool) -> tuple[str, ...]:
        """Make a move, and return the chance outcomes that followed it."""
        seat_before = self.seat_that_can_undo
        self.game.play(move, chance=chance)
        self._views.clear()
        step, moves = self.game.steps[-1], len(self.game.steps)
        if by_server:
            self._final = moves
            return step.chance

        view = self.view(step.seat)
        self.looked[step.seat] = step.events_before, view.event_count
        if (
            step.chance
            or self.game.seat is None
            or view.events_since(step.events_before) != self.view(None).events_since(step.events_before)
        ):
            self._final = moves
        elif step.seat != seat_before:
            self._final = moves - 1
        return step.chance

    def add_options(self, options: Options) -> None:
        """Play on with options that change nothing before the end. No move made so far can be undone."""
        game = self.game
        self.game = with_setup(game, setup(game.name, {**game.options, **options}, game.deck))
        self._deal = replace(self._deal, options=dict(self.game.options))
        self._final, self._checkpoint = len(game.steps), self.game.copy()
        self._views.clear()

    def undo(self) -> None:
        if self.seat_that_can_undo is None:
            raise ValueError("there is no move to undo")
        undone = self.game.steps[-1]
        self._checkpoint = self._played_up_to(self._checkpoint or replay(self._deal), self._final)
        self.game = self._played_up_to(self._checkpoint.copy(), len(self.game.steps) - 1)
        self._views.clear()
        self.looked[undone.seat] = undone.events_before, undone.events_before

    def _played_up_to(self, earlier: Game, moves: int) -> Game:
        for step in self.game.steps[len(earlier.steps) : moves]:
            earlier.play(step.move, chance=step.chance)
        return earlier
