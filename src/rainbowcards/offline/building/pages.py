"""The files that a browser shows before the interpreter has started: the shell, the start page, styles and art."""

import asyncio
import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import PackageLoader
from markupsafe import Markup

from rainbowcards import offline
from rainbowcards.art.common import COMMON
from rainbowcards.art.drawing import drawing
from rainbowcards.art.palette import COLOURS, SPECTRUM
from rainbowcards.art.sprites import self_contained
from rainbowcards.art.svg import box, put
from rainbowcards.games import catalog
from rainbowcards.locale import LANGUAGES, N_, translator
from rainbowcards.offline.app import App
from rainbowcards.offline.building.downloads import node_program, run
from rainbowcards.offline.device_store import DeviceStore
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.web.pages.files import STATIC, makers
from rainbowcards.web.rendering.templates import templates

NAME = "rainbowcards"
SKY = "#cdecfc"
OLDEST_BROWSERS = "Safari 16.4 (iOS 16.4), Chrome 112, Edge 112, Firefox 121"  # Pyodide's, or the pages' if later
ICON_SIZES = (180, 192, 512)
FORWARDING = f"""<!doctype html>
<title>{NAME}</title>
<script>location.replace("{{shell}}#{{address}}" + location.search + location.hash)</script>
"""
SCRIPTS = Path(offline.__file__).with_name("static")


def page_files(work: Path) -> dict[str, bytes]:
    """All under `app/`, which is the root of the pages. `work` has esbuild, unpacked."""
    files = {f"app/{address}": make() for address, make in makers().items() if "/scripts/lib/" not in address}
    files |= _bundled(work, (STATIC / "scripts" / "pages").glob("*.js"), "app/static/scripts/pages")
    app = App(DeviceStore(MemoryDatabase()), root=".", pause=0)
    for language in LANGUAGES:
        files[f"app/start-{language}.html"] = asyncio.run(app.answer("GET", "", {"accept-language": language})).body
    return files


def shell_files(work: Path) -> dict[str, bytes]:
    """`work` has resvg and esbuild, unpacked."""
    icons = work / "icons"
    icons.mkdir()
    # Android may cut an icon down to the circle in its middle.
    icon = drawing(100, 100, box(0, 0, 100, 100, 0, SKY), put(50, 50, 68, COMMON.piece("logo").body))
    (icons / "icon.svg").write_text(icon.svg(), encoding="utf-8")
    script = Path(__file__).with_name("icons.js")
    run([node_program("node"), script, work / "resvg-wasm", icons, *map(str, ICON_SIZES)], "draw the icons")
    manifest = {
        "name": NAME,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": SKY,
        "theme_color": SKY,
        "icons": [
            {"src": f"shell/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    files = {f"shell/{name}": (SCRIPTS / name).read_bytes() for name in ("shell.css", "support.js")}
    files |= _bundled(work, [SCRIPTS / "shell.js", SCRIPTS / "worker.js"], "shell") | files_in(icons, "shell")
    return files | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def shell_page(version: str, pause: float) -> bytes:
    """One page for all languages, with its pictures in it: it must be able to say that a download has failed."""
    environment = templates("en").overlay(loader=PackageLoader("rainbowcards.offline"))
    bands = [COLOURS[colour].fill for colour in SPECTRUM]
    context = {"name": NAME, "sky": SKY, "version": version, "pause": pause, "bands": bands}
    context |= {"oldest_browsers": OLDEST_BROWSERS, "games": tuple(catalog.NAMES)}
    html = environment.get_template("shell.html").render(context, N_=N_, in_every_language=_in_every_language)
    head, _, body = html.partition("<!-- pictures -->")
    symbols, end, body = self_contained(body, COMMON).partition("</defs>")
    return f'{head}<svg class="unseen" aria-hidden="true">{symbols}{end}</svg>{body}'.encode()


def forwarding_pages() -> dict[str, bytes]:
    """On a first visit the host answers a link to a set-up, and has only files. These hand the link to the shell."""
    addresses = {"app": ""} | {f"{root}new/{game}": f"new/{game}" for game in catalog.NAMES for root in ("", "app/")}
    return {
        f"{folder}/index.html": FORWARDING.format(shell="../" * len(folder.split("/")), address=address).encode()
        for folder, address in addresses.items()
    }


def files_in(folder: Path, address: str) -> dict[str, bytes]:
    found = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return {f"{address}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in found}


def _bundled(work: Path, scripts: Iterable[Path], address: str) -> dict[str, bytes]:
    """Each script with all that it imports. A request through a service worker costs more than a module's code does."""
    scripts, out = sorted(scripts), work / "bundles" / address
    options = ["--bundle", "--format=esm", "--minify-whitespace", "--external:../python/*", f"--outdir={out}"]
    # Optimising esbuild's own WebAssembly would take Node.js longer than the bundling does.
    esbuild: list[str | Path] = ["--liftoff-only", work / "esbuild-wasm" / "bin" / "esbuild"]
    run([node_program("node"), *esbuild, *options, *scripts], "bundle the scripts", scripts[0].parent)
    return files_in(out, address)


def _in_every_language(message: str) -> Markup:
    span = Markup('<span lang="{}">{}</span>')
    return Markup().join(span.format(language, translator(language).gettext(message)) for language in LANGUAGES)
