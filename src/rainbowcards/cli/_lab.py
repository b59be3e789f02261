"""What `simulate`, `report` and `compare` share: their flags, and the progress bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from rainbowcards.cli._arguments import game_options
from rainbowcards.engine.errors import OptionError

STOPPED_BY_CTRL_C = 130

Players = Annotated[int | None, typer.Option(metavar="N", help="2, 3 or 4.  [default: 2]")]
Bots = Annotated[
    str,
    typer.Option(
        metavar="LEVEL[,LEVEL...]",
        help="One for all seats, or one for each: random, easy, medium, hard, expert, or your own as module:name.",
    ),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="One seed gives one result. By default, a new one.")]
MaxMoves = Annotated[int, typer.Option(metavar="N", help="Stop a game as unfinished after so many moves.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many cores to use. By default all, or one with a bot of your own.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]


def options_with_players(players: int | None, pairs: list[str] | None) -> dict[str, Any]:
    options = game_options(pairs)
    if players is not None and options.setdefault("players", players) != players:
        raise OptionError("--players and --option players=... disagree; give only one of them")
    return options


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """On standard error, and only in a terminal. Call it with the number of games just played."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = (
        "{task.description}",
        BarColumn(),
        "{task.completed:,.0f} of {task.fields[games]:,}",
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Getting ready (the first time takes longer)", total=None, games=games)
        yield lambda played: bar.update(task, description="Playing", total=games, advance=played)
