"""The options of `reset`."""

from collections.abc import Iterable

from rainbowcards.engine.errors import OptionError, quoted


def refuse_options(names: Iterable[str]) -> None:
    for name in names:
        raise OptionError(
            f"reset has no option {quoted(name)}; a game's options are given when its environment is made"
        )
