// A copy of the interpreter's memory, from which a later launch starts without importing anything.
//
// Pyodide's own snapshots leave out shared libraries, such as NumPy's, and need a second copy of the memory. So this
// uses its private parts, and building/patches.py lets a library be loaded at a given address.

const home = new URL("..", import.meta.url);
const CACHE = `rainbowcards snapshot ${home.pathname}`;
const [LAYOUT, MEMORY] = ["layout", "memory"].map((name) => new URL(`snapshot/${name}`, home));
const CHUNK_BYTES = 2 ** 20;
const MAX_TRIES = 4;
const MEMORY_BASE_OFFSET = 12; // in Emscripten's `struct dso`, which a library's handle points to

function checksum({ HEAP32 }, size) {
  let sum = 0;
  for (let at = 0; at < size / 4; at++) sum = (Math.imul(sum, 16777619) + HEAP32[at]) | 0;
  return sum;
}

/** In the order of their loading, which decides their places in the table of functions. */
function loadedLibraries({ LDSO, HEAPU32 }) {
  const handles = new Map(Object.entries(LDSO.loadedLibsByHandle).map(([handle, library]) => [library, +handle]));
  return Object.values(LDSO.loadedLibsByName)
    .map((library) => ({ name: library.name, global: library.global, handle: handles.get(library) }))
    .filter(({ handle }) => handle)
    .map((library) => ({ ...library, memoryBase: HEAPU32[(library.handle + MEMORY_BASE_OFFSET) / 4] }));
}

/** Resolves to whether there was one. */
export const discardSnapshot = () => caches.delete(CACHE).catch(() => false);

function pieceByPiece(module, size, givenUp) {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      givenUp.throwIfAborted();
      stream.enqueue(module.HEAPU8.subarray(at, Math.min(at + CHUNK_BYTES, size)));
      at += CHUNK_BYTES;
      if (at >= size) stream.close();
    },
  });
}

/**
 * A whole copy would double the memory. So it is stored in pieces, and again if a late callback changed it meanwhile.
 * @param {any} python
 * @param {string} version
 * @param {AbortSignal} givenUp After this the memory may have the family's data, and no more of it is read.
 */
export async function saveSnapshot({ _module: module, _api: api }, version, givenUp) {
  const cache = await caches.open(CACHE);
  for (let tries = 0; tries < MAX_TRIES && !givenUp.aborted; tries++) {
    const size = Math.ceil(module._sbrk(0) / 4) * 4;
    const layout = {
      version,
      size,
      functions: module.wasmTable.length,
      libraries: loadedLibraries(module),
      references: api.serializeHiwireState(),
      checksum: checksum(module, size),
    };
    await cache.put(MEMORY, new Response(pieceByPiece(module, size, givenUp)));
    if (checksum(module, size) === layout.checksum) return cache.put(LAYOUT, new Response(JSON.stringify(layout)));
  }
  throw new Error("The memory kept changing");
}

function readerOf(body) {
  try {
    return body.getReader({ mode: "byob" });
  } catch {
    return body.getReader(); // which ignores the buffer that it is given
  }
}

/** One buffer serves for all the pieces, where the browser can. As garbage they add up to a second copy of the memory. */
async function readInto(module, body) {
  const reader = readerOf(body);
  let piece = new Uint8Array(CHUNK_BYTES);
  for (let at = 0; ; at += piece.length) {
    const read = await reader.read(new Uint8Array(piece.buffer));
    if (read.done) return;
    piece = read.value;
    module.HEAPU8.set(piece, at);
  }
}

async function restore(module, version) {
  const [described, memory] = await Promise.all([LAYOUT, MEMORY].map((key) => caches.match(key, { cacheName: CACHE })));
  const layout = await described?.json();
  if (!memory || layout?.version !== version) throw new Error("This build has no snapshot");
  if (layout.size > module.HEAPU8.length) module.growMemory(layout.size);
  for (const { name, global, handle, memoryBase } of layout.libraries) {
    await module.loadDynamicLibrary(name, { global, memoryBase, nodelete: true, loadAsync: true }, {});
    module.LDSO.loadedLibsByHandle[handle] = module.LDSO.loadedLibsByName[name];
  }
  if (module.wasmTable.length !== layout.functions) throw new Error("The snapshot has other functions");
  await readInto(module, memory.body);
  if (checksum(module, layout.size) !== layout.checksum) throw new Error("The snapshot is damaged");
  module.API.restoreSnapshot = () => layout.references;
  return module;
}

/**
 * Options with which `loadPyodide` starts from the snapshot, or rejects.
 * @param {(settings: object) => Promise<unknown>} createModule
 * @param {string} version
 */
export const fromSnapshot = (createModule, version) => ({
  _loadSnapshot: new Uint8Array(),
  createPyodideModule: async (settings) => restore(await createModule(settings), version),
});
