"""The folder to publish.

Each file that a device keeps is in `files/`, compressed and named for its hash. So no host needs to compress it or
know its type, and none can serve a stale or altered one unnoticed. Those that a first visit needs at once are also
there as they are.
"""

import gzip
import hashlib
import json
import shutil
import tarfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from rainbowcards.engine.errors import quoted
from rainbowcards.offline.building import archives, pages, patches
from rainbowcards.offline.building.downloads import BuildError, Progress, fetch, node_program

PAUSE = 0.25  # seconds before a bot's move
SERVICE_WORKER = "service-worker.js"
MARK = "// The service worker of rainbowcards."
OWN_FOLDERS = ("app", "files", "new", "shell")
OWN_FILES = ("index.html", "manifest.json", SERVICE_WORKER)
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def build(out: Path, progress: Progress = lambda _: None, *, pause: float = PAUSE) -> int:
    """Write the app into `out`, in place of an earlier build, and return how many bytes a device downloads."""
    _check(out)
    node_program("node")
    downloads = fetch(progress)
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        for name, file in downloads.npm.items():
            _unpack(file, work / PurePosixPath(name).name)
        libraries = archives.libraries(downloads, work, progress)
        progress("Compiling the games")
        runtime = {f"python/{name}": patches.patched(work / "pyodide" / name) for name in PYODIDE_FILES}
        runtime["python/libraries"] = libraries.read_bytes()
        runtime["python/package"] = archives.package(downloads, work, libraries)
        progress("Drawing the start page and the icons")
        plain = pages.page_files(work) | pages.shell_files(work)

    progress("Compressing")
    packed = {path: _compress(contents) for path, contents in (plain | runtime).items()}
    version = _digest(b"".join([*packed.values(), pages.shell_page("", pause)]))[:16]
    plain["index.html"] = pages.shell_page(version, pause)
    packed["index.html"] = _compress(plain["index.html"])
    release = {"version": version, "files": {path: [_digest(data), len(data)] for path, data in packed.items()}}
    script = (pages.SCRIPTS / SERVICE_WORKER).read_text(encoding="utf-8")
    files = {SERVICE_WORKER: f"{MARK}\nself.release = {json.dumps(release)};\n\n{script}".encode()}
    files |= plain | pages.forwarding_pages() | {f"files/{_digest(data)}.bin": data for data in packed.values()}
    _write(out, files)
    return sum(map(len, packed.values()))


def _check(out: Path) -> None:
    """Whatever else is in the folder is left alone, so only the names that a build writes matter."""
    if out.exists() and not out.is_dir():
        raise BuildError(f"{quoted(str(out))} is a file; give --out a folder")
    worker = out / SERVICE_WORKER
    if worker.is_file() and worker.read_bytes().startswith(MARK.encode()):
        return
    for name in (*OWN_FILES, *OWN_FOLDERS):
        if (out / name).exists():
            raise BuildError(f"{quoted(str(out))} has its own {name}, which would be lost; give --out a new folder")


def _unpack(file: Path, folder: Path) -> None:
    with tarfile.open(file) as package:
        for member in package:
            if contents := package.extractfile(member):
                target = folder / member.name.removeprefix("package/")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(contents.read())


def _compress(contents: bytes) -> bytes:
    return gzip.compress(contents, compresslevel=7, mtime=0)


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def _write(out: Path, files: dict[str, bytes]) -> None:
    for name in OWN_FOLDERS:
        if (out / name).exists():
            shutil.rmtree(out / name)
    for path, contents in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(contents)
