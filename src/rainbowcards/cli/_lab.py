"""What the lab's commands share: their flags, the progress bar, and the delivery of a result."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rainbowcards.engine.errors import printable

if TYPE_CHECKING:
    from rainbowcards.lab.reports.document import Document

STOPPED_BY_CTRL_C = 130

Players = Annotated[int | None, typer.Option(metavar="N", help="2, 3 or 4.  [default: 2]")]
Bots = Annotated[
    str,
    typer.Option(
        metavar="LEVEL[,LEVEL...]",
        help="One for all seats, or one for each: random, easy, medium, hard, expert, beginner, or module:name.",
    ),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="One seed gives one result. By default, a new one.")]
MaxMoves = Annotated[int, typer.Option(metavar="N", help="Stop a game as unfinished after so many moves.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many cores to use. By default all, or one with a bot of your own.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]
Rotate = Annotated[bool, typer.Option("--rotate", help="Move the bots on one seat after each game.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]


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


def show(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.replace("−", "-").replace("→", "to").replace("∞", "any number").replace("±", "~")
    print(text.encode(encoding, "replace").decode(encoding), end="")


def deliver(document: "Document", paths: Sequence[Path], as_json: bool) -> None:
    """Print a document, and then save it, so that a full disk does not lose the result."""
    from rainbowcards.lab.reports import files

    show(files.as_json(document) if as_json else f"{document}\n")
    for path in paths:
        files.save(document, path)
        typer.echo(f"Saved {printable(str(path))}", err=True)
    if document.interrupted:
        raise typer.Exit(STOPPED_BY_CTRL_C)
