// node compile.js PYODIDE FOLDER [LIBRARIES]: replace each .py file under FOLDER with Pyodide's bytecode for it.
// With the archive of libraries, FOLDER holds our package, whose templates are compiled too.

import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { startPython } from "../static/python.js";

const COMPILE = `
import py_compile
from pathlib import Path

for source in sorted(Path("/folder").rglob("*.py")):
    if source.match("anyio/__init__.py"):  # which reads its own source
        continue
    name, unchecked = str(source).removeprefix("/folder"), py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", name, doraise=True, optimize=optimize, invalidation_mode=unchecked)
    source.unlink()
`;

function mount(python, path, root) {
  python.FS.mkdirTree(path);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, path);
}

async function main(indexURL, folder, libraries) {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  // A fixed order of sets makes the same sources give the same bytes, which a device then need not fetch again.
  const options = { indexURL, env: { PYTHONHASHSEED: "0" } };
  const python = await (libraries
    ? startPython(loadPyodide, [readFileSync(libraries)], { ...options, stdLibURL: devNull })
    : loadPyodide(options));
  mount(python, "/folder", folder);
  // The libraries do without their docstrings.
  python.globals.set("optimize", libraries ? 0 : 2);
  python.runPython(COMPILE);
  if (!libraries) return;
  const home = `${python.runPython("import site; site.getsitepackages()[0]")}/rainbowcards`;
  mount(python, home, join(folder, home));
  python.runPython("import importlib; importlib.invalidate_caches()");
  python.pyimport("rainbowcards.offline.worker").compile_templates();
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
