"""A record, shown move by move on the stage. It can show every hand, so it is never for a game that is still on."""

from collections.abc import Sequence

from rainbowcards.engine.record import Record
from rainbowcards.games.checkpoints import Checkpoints
from rainbowcards.tables.screens import Screen, SeatOnScreen


class Replay:
    """A replay only goes forward, from the deal or from a checkpoint. `step` is how many moves have been made."""

    def __init__(
        self,
        record: Record,
        seats: Sequence[SeatOnScreen],
        step: int = 0,
        checkpoints: Checkpoints | None = None,
        look: int | None = None,
    ) -> None:
        self.record, self.seats, self.look = record, tuple(seats), look
        self.game = (checkpoints or Checkpoints(record)).game_at(step)

    @property
    def step(self) -> int:
        return len(self.game.steps)

    @property
    def events_before_last_move(self) -> int:
        return self.game.steps[-1].events_before if self.step else 0

    def go_on(self) -> None:
        self.game.play(self.record.moves[self.step])

    def screen(self, viewer: int, *, offer: str | None = None, open_hands: bool = False) -> Screen:
        """The game as one seat sees it. `offer` is the only move that can be tapped."""
        game, view = self.game, self.game.view(viewer)
        last_move = next((step.events_before for step in reversed(game.steps) if step.seat == viewer), 0)
        return Screen(
            code="",
            version=0,
            game=game.name,
            options=game.options,
            status="over" if game.seat is None else "playing",
            game_number=1,
            seats=self.seats,
            is_host=False,
            seat=viewer,
            curtain=None,
            view=view,
            public_view=game.view(None),
            since=last_move,
            last_move=last_move,
            legal_moves=tuple(move for move in view.legal_moves() if str(move) == offer),
            can_undo=False,
            can_go_on=False,
            ended=False,
            open_hands=open_hands,
            hands={seat: game.view(seat).hand for seat in range(game.players) if open_hands and seat != viewer},
            hints=False,
            standing_answers=(),
            championship=None,
            look=self.look,
            final_views=tuple(map(game.view, range(game.players))) if game.seat is None else (),
        )
