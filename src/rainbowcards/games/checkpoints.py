"""Positions of a recorded game, kept so that none has to be replayed from the deal."""

from rainbowcards.engine.game import Game
from rainbowcards.engine.record import Record
from rainbowcards.games import catalog

MOST_CHECKPOINTS = 32  # each holds all the events before it, about 1 MB in a table's longest game
SHORTEST_GAP = 20  # moves


class Checkpoints:
    """One game after every so many moves. They are made when first needed."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._gap = max(SHORTEST_GAP, len(record.moves) // MOST_CHECKPOINTS)
        self._games = {0: catalog.new_game(record.game, chance=record.chance, deck=record.deck, **record.options)}

    def reach(self, step: int) -> bool:
        """Whether the last checkpoint before a step has been made."""
        return self._number_before(step) in self._games

    def add_one(self) -> None:
        count = len(self._games)
        game = self._played_on(self._games[count - 1], count * self._gap)
        for viewer in (None, *range(game.players)):
            game.view(viewer)  # a view works out the events since the last one, and a copy inherits them
        self._games[count] = game

    def game_at(self, step: int) -> Game:
        """A game of the caller's own, after so many moves or after all."""
        while not self.reach(step):
            self.add_one()
        return self._played_on(self._games[self._number_before(step)], step)

    def _number_before(self, step: int) -> int:
        return min(step, len(self.record.moves)) // self._gap

    def _played_on(self, start: Game, step: int) -> Game:
        game = start.copy()
        for move in self.record.moves[len(game.steps) : step]:
            game.play(move)
        return game
