"""Python's files for the device, as two archives of bytecode: the libraries, which seldom change, and our package.

Bytecode suits one version of Python only, so Pyodide compiles it, under Node.js.
"""

import hashlib
import json
import os
import shutil
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

import rainbowcards
from rainbowcards.locale import LANGUAGES
from rainbowcards.offline.building.downloads import PINS, Downloads, Progress, cache_folder, node_program, run

HERE = Path(__file__).parent
PACKAGE = Path(rainbowcards.__file__).parent

UNUSED_IN_LIBRARIES = (
    *("*/tests/*", "*.pyi", "*.pxd", "*.h", "*.c", "*.a", "*-linux-gnu.so", "*.dist-info/RECORD", "*_tests.*.so"),
    *(
        "numpy/f2py/*",
        "numpy/testing/*",
        "numpy/random/*",
        "numpy/fft/*",
        "numpy/polynomial/*",
    ),
    *("pydantic/v1/*", "babel/locale-data/*.dat", "chardet/models/*.yaml"),
    *("_pyrepl/*", "pydoc_data/*", "unittest/*", "xmlrpc/*", "wsgiref/*", "dbm/*", "_pydecimal.py", "pdb.py"),
    *("multiprocessing/*", "mailbox.py", "doctest.py", "pydoc.py", "_pydatetime.py", "babel/messages/frontend.py"),
    *("imaplib.py", "smtplib.py", "ftplib.py", "poplib.py", "http/server.py", "http/cookiejar.py", "socketserver.py"),
    *("tarfile.py", "plistlib.py", "wave.py", "xml/dom/*", "xml/etree/*", "optparse.py", "pickletools.py", "_pyio.py"),
    *("bdb.py", "trace.py", "pstats.py", "modulefinder.py", "logging/config.py", "logging/handlers.py"),
    *("anyio/_backends/_trio.py", "numpy/linalg/lapack_lite.*", "*.dist-info/sboms/*", "*/.agents/*", "*.rst"),
)
# Babel reads a locale's parents too, and English lists are British.
LOCALES = {f"babel/locale-data/{name}.dat" for name in (*LANGUAGES, "root", "en_001", "en_GB")}
UNUSED_IN_PACKAGE = (
    *("*__pycache__*", "cli/*", "server/*", "printing/*", "lab/reports/*", "lab/training/*", "web/static/fonts/*"),
    "web/static/scripts/*",
    *("offline/building/*", "offline/static/*", "offline/templates/*", "envs/*", "workbooks.py"),
)


def libraries(downloads: Downloads, work: Path, progress: Progress) -> Path:
    """The standard library and the wheels. `work` has Pyodide, unpacked."""
    recipe = b"".join(file.read_bytes() for file in (PINS, Path(__file__), HERE / "compile.js"))
    archive = cache_folder() / f"libraries-{hashlib.sha256(recipe + repr(LANGUAGES).encode()).hexdigest()[:16]}"
    if not archive.exists():
        progress("Compiling the libraries, which is done once")
        root = work / "libraries"
        _extract(work / "pyodide" / "python_stdlib.zip", root / "lib" / "standard")
        for wheel in downloads.wheels:
            _extract(wheel, root / _site_packages(downloads))
        _compile(work, root)
        partial = archive.with_suffix(f".{os.getpid()}")
        partial.write_bytes(_pack(root))
        partial.replace(archive)
    return archive


def package(downloads: Downloads, work: Path, library_archive: Path) -> bytes:
    root = work / "package"
    for file in PACKAGE.rglob("*"):
        name = file.relative_to(PACKAGE).as_posix()
        if file.is_file() and not _matches(name, UNUSED_IN_PACKAGE):
            copy = root / _site_packages(downloads) / PACKAGE.name / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    _compile(work, root, library_archive)
    return _pack(root)


def _site_packages(downloads: Downloads) -> str:
    return f"lib/python{downloads.python}/site-packages"


def _extract(file: Path, folder: Path) -> None:
    with zipfile.ZipFile(file) as source:
        used = [name for name in source.namelist() if name in LOCALES or not _matches(name, UNUSED_IN_LIBRARIES)]
        source.extractall(folder, used)


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _compile(work: Path, root: Path, *library_archive: Path) -> None:
    command: list[str | Path] = [node_program("node"), HERE / "compile.js", work / "pyodide", root, *library_archive]
    run(command, "run Pyodide, which needs Node.js 20 or later")


def _pack(root: Path) -> bytes:
    """A line of JSON with each file's path and size, and then the files. `static/python.js` reads it."""
    paths = sorted(file.relative_to(root).as_posix() for file in root.rglob("*") if file.is_file())
    files = {f"/{path}": (root / path).read_bytes() for path in paths}
    index = json.dumps([(path, len(contents)) for path, contents in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
