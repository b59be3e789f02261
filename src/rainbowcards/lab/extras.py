"""The libraries that only some of the lab needs."""

from importlib.util import find_spec

from rainbowcards.engine.errors import GameError
from rainbowcards.engine.extras import install_command

MODULES = {"lab": ("matplotlib", "scipy"), "cluster": ("dask", "distributed")}


def need_extra(extra: str, purpose: str) -> None:
    if not all(map(find_spec, MODULES[extra])):
        raise GameError(f'{purpose} needs the extra "{extra}"; install it with: {install_command(extra)}')
