"""The command line. Each of `COMMANDS` is a module with a function `command` and an `EXAMPLE`.

A command imports the rest of the package inside that function, so that `--help` appears at once.
"""

import codecs
import io
import os
import sys
import unicodedata
from typing import Annotated

import typer

from rainbowcards.cli import compare, deck, offline, play, print, replay, report, serve, simulate, sweep, tournament
from rainbowcards.engine.errors import GameError, printable

COMMANDS = {
    "compare": compare,
    "deck": deck,
    "offline": offline,
    "play": play,
    "print": print,
    "replay": replay,
    "report": report,
    "serve": serve,
    "simulate": simulate,
    "sweep": sweep,
    "tournament": tournament,
}
DEFAULT_COMMAND = "serve"
OWN_FLAGS = ("-h", "--help", "--version")

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Rainbow Jellyfish and Rainbow Society. With no command, it serves the games and opens a browser.",
        epilog="Example: rainbowcards play jellyfish",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_own_flags)
    for name, module in COMMANDS.items():
        # The \b keeps the example on one line, to be copied.
        app.command(name, epilog=f"\b\nExample: {module.EXAMPLE}")(module.command)
    return app


def main() -> None:
    _tolerate_any_encoding()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in OWN_FLAGS):
        arguments.insert(0, DEFAULT_COMMAND)
    try:
        status = build_app()(arguments, prog_name="rainbowcards", standalone_mode=False)
        sys.stdout.flush()
    except GameError as error:
        status = _complain(str(error), FAILED)
    except typer.TyperException as error:
        status = _complain(_misuse(error), MISUSED)
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        status = _drop_output()
    except OSError as error:
        _drop_output()
        status = _complain(
            printable(": ".join(map(str, filter(None, (error.filename, error.strerror or error))))), FAILED
        )
    sys.exit(status)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"rainbowcards {version('rainbowcards')}")
        raise typer.Exit


def _own_flags(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def _complain(message: str, status: int) -> int:
    typer.echo(f"rainbowcards: {message}", err=True)
    return status


def _misuse(error: typer.TyperException) -> str:
    problem = getattr(error, "format_message", error.__str__)()
    command = getattr(getattr(error, "ctx", None), "command_path", "rainbowcards")
    return f"{printable(' '.join(problem.split()))} See: {command} --help"


def _drop_output() -> int:
    """Python would try again, as it exits, to write what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return FAILED


def _tolerate_any_encoding() -> None:
    """A letter that the output cannot hold loses its accent, and input that is not text is merely mistyped."""
    codecs.register_error("unaccented", _unaccented)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "unaccented"), (sys.stderr, "unaccented")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    kept = "".join(part for part in parts if not unicodedata.combining(part) and part not in "¡¿")
    return kept.encode("ascii", "replace").decode(), error.end
