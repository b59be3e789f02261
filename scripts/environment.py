"""Makes the virtual environments that `play` and `test` run in, with nothing but the standard library."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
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

    print(f"Installing into {home}. This happens once, and takes up to a minute or two.", flush=True)
    python, uv = programs / "python", shutil.which("uv")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", *(["--without-pip"] if uv else []), home]):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    if uv:
        install = [uv, "pip", "install", "--python", home]
    else:  # pip would compile every file of every library, and Python compiles the few that it needs anyway
        install = [python, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
    install += ["--quiet", "--constraint", "constraints.txt", "--only-binary", "psutil"]
    for requirements in steps(extras):
        if subprocess.call([*install, *requirements], cwd=ROOT):
            sys.exit("The installation failed; the reason is above. It needs the internet this once.")
    stamp.write_text(wanted)
    return programs


def steps(extras):
    """What to install, in order. The tests need Numba, and playing does not."""
    if extras or not lacks_numba():
        return [["--editable", f".{extras}"]]
    import tomllib  # not at the top, so that an old Python gets as far as being told that it is too old

    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    return [[name for name in needed if not name.startswith("numba")], ["--no-deps", "--editable", "."]]


def lacks_numba():
    """Whether this is one of the systems with no wheel of Numba that the markers in pyproject.toml cannot tell."""
    return (
        sys.maxsize < 2**32
        or (sys.platform == "linux" and platform.libc_ver()[0] != "glibc")
        or (sys.platform == "darwin" and int(platform.mac_ver()[0].partition(".")[0]) < 12)
        or bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
    )
