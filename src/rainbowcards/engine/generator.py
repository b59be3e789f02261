"""A small random generator (SplitMix64) that gives the same numbers compiled or not, on any machine."""

import secrets
from numbers import Integral
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.errors import OptionError, quoted

Generator: TypeAlias = NDArray[np.uint64]

STRIDE = np.uint64(0x9E3779B97F4A7C15)
FIRST_MIXER = np.uint64(0xBF58476D1CE4E5B9)
SECOND_MIXER = np.uint64(0x94D049BB133111EB)


def new_generator(seed: int | None) -> Generator:
    """A generator of its own for one game, bot or simulation. With no seed, the operating system picks one."""
    if seed is None:
        seed = secrets.randbits(64)
    if not isinstance(seed, Integral):
        raise OptionError(f"a seed is a whole number, not {quoted(seed)}")
    return np.array([mix(np.uint64(int(seed) % 2**64))], np.uint64)


@jit
def mix(bits: np.uint64) -> np.uint64:
    """Scramble 64 bits. The ufuncs wrap round without the warning that uncompiled operators give."""
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), FIRST_MIXER)
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), SECOND_MIXER)
    return np.uint64(bits ^ (bits >> np.uint64(31)))


@jit
def below(generator: Generator, limit: int) -> int:
    """A number from 0 to `limit` - 1, for a limit up to a few million."""
    generator[0] = np.add(generator[0], STRIDE)
    return int(np.int64(mix(generator[0]) >> np.uint64(24))) * int(limit) >> 40
