"""The learning libraries are an optional extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from rainbowcards.engine.extras import install_command


@contextmanager
def needing_extra() -> Iterator[None]:
    """Put round an import, so that its failure says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'{error.name} comes with the extra "rl"; install it with: {install_command("rl")}', name=error.name
        ) from error
