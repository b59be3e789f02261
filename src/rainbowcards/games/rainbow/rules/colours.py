"""The order of each shape's colours. It is what the cards look like, and has no effect on play."""

from collections.abc import Mapping, Sequence

from rainbowcards.engine.errors import OptionError, quoted, suggestion
from rainbowcards.engine.ruleset import Options
from rainbowcards.games.rainbow.rules.cards import COLOURS, RAINBOW_LENGTH, SHAPES

# Each sequence starts on a colour of its own, and strides through the spectrum.
SEQUENCES = {
    shape: tuple(COLOURS[(start + index * stride) % RAINBOW_LENGTH] for index in range(RAINBOW_LENGTH))
    for start, (shape, stride) in enumerate(zip(SHAPES, (1, 6, 2, 5, 3, 4, 1), strict=True))
}


def sequences(options: Options) -> dict[str, tuple[str, ...]]:
    """For every shape: the order that the option `colours` gives it, or else ours."""
    return SEQUENCES | {shape: tuple(colours) for shape, colours in options.get("colours", {}).items()}


def checked_colours(given: object) -> dict[str, list[str]]:
    if not isinstance(given, Mapping):
        raise OptionError(f'option "colours" maps shapes to lists of their seven colours, and is not {quoted(given)}')
    for shape, colours in given.items():
        if shape not in SHAPES:
            raise OptionError(f'option "colours": {quoted(shape)} is not a shape; {suggestion(shape, SHAPES)}')
        if isinstance(colours, str) or not isinstance(colours, Sequence):
            raise OptionError(f'option "colours": the {shape} needs a list of colours, not {quoted(colours)}')
        for colour in colours:
            if colour not in COLOURS:
                raise OptionError(f'option "colours": {quoted(colour)} is not a colour; {suggestion(colour, COLOURS)}')
        if sorted(colours) != sorted(COLOURS):
            raise OptionError(f'option "colours": the {shape} needs each of these once: {", ".join(COLOURS)}')
    return {shape: list(given[shape]) for shape in SHAPES if shape in given}
