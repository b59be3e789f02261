"""Programs that some tests need, and that pip cannot install."""

import os
import shutil

import pytest


def need(*names, how, folders=()):
    """The path of the first of `names` found on PATH or in `folders`. If there is none, skip, or fail in CI."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    message = f"{names[0]} is missing: {how}"
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    pytest.skip(message)
