"""The command line. Each file here without a leading underscore is a command: its function `command`.

A command imports the rest of the package inside that function, so that `--help` appears at once.
"""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from rainbowcards.engine.errors import GameError

DEFAULT_COMMAND = "serve"


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Rainbow Jellyfish and Rainbow Society. With no command, it serves the games and opens a browser.",
        epilog="Example: rainbowcards play jellyfish",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            command = import_module(f"{__name__}.{module.name}")
            app.command(module.name, epilog=f"Example: {command.EXAMPLE}")(command.command)
    return app


def main() -> None:
    try:
        build_app()(sys.argv[1:] or [DEFAULT_COMMAND], prog_name="rainbowcards")
    except GameError as error:
        sys.exit(f"rainbowcards: {error}")
