"""What the build says when it cannot go on. The browser tests use a whole one."""

import shutil
from pathlib import Path

import pytest

from rainbowcards.offline.building import downloads, patches
from rainbowcards.offline.building.pages import OLDEST_BROWSERS
from tests.cli.running import run


@pytest.mark.parametrize("name", ["index.html", "files"])
def test_a_folder_with_files_of_its_own_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "would be lost" in run(tmp_path, "offline", "--out", str(tmp_path)).refusal()
    assert "is a file" in run(tmp_path, "offline", "--out", str(tmp_path / name)).refusal()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_pyodide_that_a_patch_does_not_fit_is_refused(tmp_path):
    script = tmp_path / "pyodide.asm.mjs"
    script.write_text("function getTrampoline(){}")
    with pytest.raises(downloads.BuildError, match="JavaScript trampoline"):
        patches.patched(script)


def test_the_manual_names_the_oldest_browsers_that_the_app_does():
    manual = (Path(__file__).parents[2] / "docs" / "offline.md").read_text(encoding="utf-8")
    assert OLDEST_BROWSERS in " ".join(manual.split())
    assert "Chrome 112" in OLDEST_BROWSERS


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert "install Node.js" in run(tmp_path, "offline", "--out", str(tmp_path / "site")).refusal()
    assert not (tmp_path / "site").exists()


def test_a_file_that_is_not_the_pinned_one_is_refused_and_not_kept(tmp_path, monkeypatch):
    def npm(command, purpose, folder):
        Path(folder, command[-1].replace("@", "-") + ".tgz").write_text("something else")

    monkeypatch.setenv("RAINBOWCARDS_CACHE", str(tmp_path))
    monkeypatch.setattr(shutil, "which", str)
    monkeypatch.setattr(downloads, "run", npm)
    with pytest.raises(downloads.BuildError, match="with the pinned SHA-256"):
        downloads.fetch(print)
    assert list(downloads.cache_folder().iterdir()) == []
