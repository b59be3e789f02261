import re
import sys

import pytest

from rainbowcards.engine.extras import install_command


@pytest.mark.parametrize(
    ("extra", "libraries"),
    [("lab", {"matplotlib", "scipy"}), ("cluster", {"dask", "matplotlib", "scipy"}), ("postgres", {"psycopg"})],
)
def test_the_command_installs_an_extras_libraries_into_this_environment(extra, libraries):
    _, arguments = install_command(extra).split(sys.executable)
    assert set(re.findall(r' "([\w-]+)', arguments)) == libraries


def test_an_environment_without_pip_is_left_to_uv(monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    assert install_command("postgres").startswith('uv pip install --python "/my tools/python" "psycopg')
