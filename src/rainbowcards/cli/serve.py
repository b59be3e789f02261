"""rainbowcards serve"""

import gc
from contextlib import suppress
from typing import Annotated

import typer

EXAMPLE = "rainbowcards serve --lan"
# Between garbage collections. Python's default slows the imports, and counts requests in flight as long-lived.
NEW_OBJECTS = 5000


def command(
    port: Annotated[int | None, typer.Option(metavar="N", help="By default 8642; 0 takes any free port.")] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An SQLite file, or postgresql://... By default, a file in your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones and tablets on the home network join.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let someone far away join, through a tunnel that cloudflared makes.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your own proxy or tunnel, for invitations.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:NAME", help="Offer your own bot as an opponent. Repeat for more."),
    ] = None,
    recover: Annotated[
        str | None, typer.Option(metavar="CODE", help="Print a link with which a table's host gets back in.")
    ] = None,
) -> None:
    """Serve the games, to play in a browser."""
    gc.set_threshold(NEW_OBJECTS)
    from rainbowcards.server.settings import read_settings

    settings = read_settings(
        port=port, database=database, lan=lan or None, share=share or None, public_url=public_url, bots=bot or None
    )
    with suppress(KeyboardInterrupt):
        from rainbowcards.server.serving import serve

        serve(settings, browser=not no_browser, recover=recover)
