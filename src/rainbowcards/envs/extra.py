"""The learning libraries are an optional extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_extra() -> Iterator[None]:
    """Put round an import, so that its failure says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'{error.name} is not installed; get it with: pip install "rainbowcards[rl]"', name=error.name
        ) from error
