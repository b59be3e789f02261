// Starting Pyodide on our archives, which hold the standard library too, as bytecode.

const NEWLINE = 10;

/** An archive is a line of JSON with each file's path and size, and then the files. */
function unpack(FS, archive) {
  let end = archive.indexOf(NEWLINE) + 1;
  let made;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, end)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree(folder);
    made = folder;
    FS.writeFile(path, archive.subarray(end, end + size), { canOwn: true });
    end += size;
  }
}

/**
 * @param {Function} loadPyodide
 * @param {(Uint8Array | Promise<Uint8Array>)[]} archives
 * @param {{indexURL: string, env?: object, [option: string]: unknown}} options Under Node.js, `stdLibURL` is an empty file.
 */
export function startPython(loadPyodide, archives, options) {
  return loadPyodide({
    stdLibURL: "data:,",
    async fsInit(FS) {
      for (const archive of archives) unpack(FS, await archive);
    },
    ...options,
    env: { PYTHONPATH: "/lib/standard", ...options.env },
  });
}
