"""Rainbow Jellyfish and Rainbow Society: the rules, records and bots of two children's card games."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rainbowcards.bots.built_in import Bot, make_bot
    from rainbowcards.engine.errors import (
        BotError,
        ChanceError,
        DeckError,
        GameError,
        IllegalMoveError,
        OptionError,
        RecordError,
    )
    from rainbowcards.engine.game import Game
    from rainbowcards.engine.notation import Event, Move
    from rainbowcards.engine.record import Record
    from rainbowcards.engine.view import View
    from rainbowcards.games.catalog import new_game, replay
    from rainbowcards.lab.reports.interface import Report, compare, report, sweep
    from rainbowcards.lab.round_robin import Tournament, tournament
    from rainbowcards.lab.simulation import Simulation, simulate

__all__ = [
    "Bot",
    "BotError",
    "ChanceError",
    "DeckError",
    "Event",
    "Game",
    "GameError",
    "IllegalMoveError",
    "Move",
    "OptionError",
    "Record",
    "RecordError",
    "Report",
    "Simulation",
    "Tournament",
    "View",
    "compare",
    "make_bot",
    "new_game",
    "replay",
    "report",
    "simulate",
    "sweep",
    "tournament",
]

# Names load on first use, so that the command line's help never waits for Numba.
_HOMES = {
    "bots.built_in": ("Bot", "make_bot"),
    "engine.errors": (
        "BotError",
        "ChanceError",
        "DeckError",
        "GameError",
        "IllegalMoveError",
        "OptionError",
        "RecordError",
    ),
    "engine.game": ("Game",),
    "engine.notation": ("Event", "Move"),
    "engine.record": ("Record",),
    "engine.view": ("View",),
    "games.catalog": ("new_game", "replay"),
    "lab.reports.interface": ("Report", "compare", "report", "sweep"),
    "lab.round_robin": ("Tournament", "tournament"),
    "lab.simulation": ("Simulation", "simulate"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
