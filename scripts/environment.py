"""Makes the virtual environments that `play` and `test` run in, with nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


def ready(folder, extras=""):
    """Install the project into `folder`, unless it is up to date there. Returns the folder of its programs."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"rainbowcards needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    home = ROOT / folder
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + f"{ROOT} {sys.version}".encode()).hexdigest()
    stamp = home / "installed"
    if stamp.is_file() and stamp.read_text() == wanted:
        return programs

    print(f"Installing into {home}. This happens once, and takes a minute or two.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", home]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    install = [programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "--constraint", "constraints.txt", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; pip's reason is above. It needs the internet this once.")
    stamp.write_text(wanted)
    return programs
