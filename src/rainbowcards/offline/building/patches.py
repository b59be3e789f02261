"""Changes to Pyodide's scripts. Each must apply exactly once, so a new pin cannot drop one unnoticed."""

from dataclasses import dataclass
from pathlib import Path

from rainbowcards.offline.building.downloads import BuildError


@dataclass(frozen=True)
class Patch:
    file: str
    purpose: str
    old: str
    new: str


# Pyodide has two small wasm-gc modules, each with a fallback in JavaScript. iOS 18 compiles them and then crashes
# (WebKit's bug 293113). A worker cannot tell an iPad from a Mac, so every device takes the fallbacks.
PATCHES = (
    Patch(
        "pyodide.asm.mjs",
        "call C functions through the JavaScript trampoline",
        "function getPyEMTrampolinePtr(){",
        "function getPyEMTrampolinePtr(){return 0;",
    ),
    Patch(
        "pyodide.mjs",
        "mark errors without wasm-gc",
        "async function(){try{let e=await WebAssembly.compile(",
        "async function(){return;try{let e=await WebAssembly.compile(",
    ),
    Patch(
        "pyodide.asm.mjs",
        "let the trampoline use Emscripten's quicker copy of the table",
        "return wasmTable.get(func)(arg1,arg2,arg3)",
        "return getWasmTableEntry(func)(arg1,arg2,arg3)",
    ),
    Patch(
        "pyodide.asm.mjs",
        "load a shared library where a snapshot has it",
        "var memoryBase=metadata.memorySize?",
        "var memoryBase=flags.memoryBase?flags.memoryBase:metadata.memorySize?",
    ),
    Patch(
        "pyodide.asm.mjs",
        "keep no list of packages, which a snapshot refuses",
        ",API.package_loader.init_loaded_packages()",
        "",
    ),
)


def patched(file: Path) -> bytes:
    contents = file.read_bytes()
    for patch in PATCHES:
        if patch.file == file.name:
            if contents.count(patch.old.encode()) != 1:
                raise BuildError(f"this Pyodide cannot be patched to {patch.purpose}; see offline/building/patches.py")
            contents = contents.replace(patch.old.encode(), patch.new.encode())
    return contents
