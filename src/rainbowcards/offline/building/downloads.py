"""Fetching the pinned files through npm and pip, which know where this computer gets its packages."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from rainbowcards.engine.errors import GameError, printable

PINS = Path(__file__).with_name("pins.toml")
SHOWN_LINES = 6  # of what a program said as it failed

Progress = Callable[[str], object]


class BuildError(GameError):
    """The offline app cannot be built."""


@dataclass(frozen=True)
class Downloads:
    python: str  # Pyodide's version of it
    npm: dict[str, Path]  # by package name
    wheels: list[Path]


def cache_folder() -> Path:
    root = os.environ.get("RAINBOWCARDS_CACHE") or user_cache_path("rainbowcards", appauthor=False)
    folder = Path(root).absolute() / "offline"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"building the offline app needs {name}, which is not on the PATH; install Node.js 20 or later")


def run(command: Sequence[str | Path], purpose: str, folder: Path | None = None) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = (done.stderr or done.stdout).strip().splitlines()[-SHOWN_LINES:]
        raise BuildError("\n  ".join([f"could not {purpose}:", *(printable(line[:300]) for line in said)]))


def fetch(progress: Progress) -> Downloads:
    """Only what the cache lacks is fetched, so a second build needs no network."""
    pins, cache = tomllib.loads(PINS.read_text(encoding="utf-8")), cache_folder()
    packages = {}
    for package, digest in pins["npm"].items():
        name, _, version = package.rpartition("@")
        packages[name] = file = cache / f"{name.lstrip('@').replace('/', '-')}-{version}.tgz"
        if not _has_digest(file, digest):
            progress(f"Fetching {name} {version} with npm")
            _download([node_program("npm"), "pack", "--ignore-scripts", package], "npm", {file: digest})

    wheels = {cache / name: digest for name, digest in pins["pip"].items()}
    missing = sorted((file for file, digest in wheels.items() if not _has_digest(file, digest)), key=_platform)
    for platform, group in groupby(missing, _platform):
        files = {file: wheels[file] for file in group}
        progress(f"Fetching {', '.join(file.name.partition('-')[0] for file in files)} with pip")
        target = ["--only-binary", ":all:", "--python-version", pins["python"], "--platform", platform]
        wanted = ["==".join(file.name.split("-")[:2]) for file in files]
        _download([*_pip(), "download", "--no-deps", *target, *wanted], "pip", files)
    return Downloads(pins["python"], packages, list(wheels))


def _download(command: Sequence[str], program: str, digests: dict[Path, str]) -> None:
    with TemporaryDirectory(dir=cache_folder()) as folder:
        run(command, f"fetch packages with {program}; check the network and {program}'s settings", Path(folder))
        for file, digest in digests.items():
            if not _has_digest(fetched := Path(folder, file.name), digest):
                raise BuildError(f"{program} did not give {file.name} with the pinned SHA-256, so nothing was built")
            fetched.replace(file)


def _has_digest(file: Path, digest: str) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == digest


def _platform(wheel: Path) -> str:
    return wheel.stem.rpartition("-")[2].partition(".")[0]


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip") or shutil.which("pip3"):
        return [found]
    raise BuildError("building the offline app needs pip, which is missing; install it with: python -m ensurepip")
