"""Telling someone how to add an optional extra."""

import sys
from importlib.metadata import PackageNotFoundError, requires
from importlib.util import find_spec


def install_command(extra: str) -> str:
    """A command for the environment that is running, which `scripts/play`, pipx and uv all keep out of sight.

    It names the extra's libraries, since an index may hold someone else's package under this project's name.
    """
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    installer = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    try:
        requirements = [line.partition(";") for line in requires("rainbowcards") or ()]
    except PackageNotFoundError:  # run from a checkout, without installing
        return f'{installer} ".[{extra}]"'
    libraries = (library.strip() for library, _, marker in requirements if extra in marker.replace('"', "'").split("'"))
    return " ".join([installer, *(f'"{library}"' for library in libraries)])
