"""rainbowcards offline"""

from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.engine.errors import printable

EXAMPLE = "rainbowcards offline --out site"


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write. An earlier build in it is replaced.")],
) -> None:
    """Build the app that plays with no computer and no network."""
    from rainbowcards.offline.building.folder import build

    size = build(out, lambda step: typer.echo(f"{step}...", err=True))
    typer.echo(f"The app is in {printable(str(out))}. A device downloads {size / 1e6:.1f} MB of it, once.")
    typer.echo("Put the folder on any static https host. Both games are commercial: ask before you publish it widely.")
