// Keeps one release's files, and passes every other request of a page to the shell.
// The build puts `self.release` above: its version, and the hash and compressed size of each file by its path.

const { version, files } = self.release;
const home = self.registration.scope;
const CACHE = `rainbowcards ${new URL(home).pathname}`;
const STALL_MS = 30000;
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  woff2: "font/woff2",
};

// Releases share one cache, so an update fetches only what has changed, and one that was cut off goes on from there.
const addressOf = (path) => `${home}files/${files[path][0]}.bin`;

async function shells() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(home) && !url.startsWith(`${home}app/`));
}

async function tell(message) {
  for (const shell of await shells()) shell.postMessage(message);
}

async function download(path, onBytes) {
  const stalled = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };
  wait();
  const chunks = [];
  const reader = (await fetch(addressOf(path), { signal: stalled.signal, cache: "no-store" })).body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    wait();
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  clearTimeout(timer);
  const packed = await new Response(new Blob(chunks)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== files[path][0]) throw new Error(`${path} is not the file that was built`);
  const contents = await new Response(
    new Response(packed).body.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  return new Response(contents, { headers: { "content-type": TYPES[path.split(".").at(-1)] ?? "text/plain" } });
}

/** Resolves once every file is in the cache. */
async function complete() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !kept.has(addressOf(path)));
  const total = missing.reduce((sum, path) => sum + files[path][1], 0);
  let done = 0;
  const onBytes = (count) => {
    const before = Math.floor((100 * done) / total);
    done += count;
    if (Math.floor((100 * done) / total) > before) tell({ progress: done / total });
  };
  const results = await Promise.allSettled(
    missing.map(async (path) => cache.put(addressOf(path), await download(path, onBytes))),
  );
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

const faultOf = ({ name }) => ({ QuotaExceededError: "full", SecurityError: "blocked" })[name] ?? "cut-off";

async function prune() {
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const needed = new Set(Object.keys(files).map(addressOf));
  for (const request of await cache.keys()) if (!needed.has(request.url)) await cache.delete(request);
}

/** Of all the shells that are open, the one that runs the interpreter answers. */
async function askShell(request) {
  const { url, method, mode } = request;
  const message = { request: { url, method, mode, headers: Object.fromEntries(request.headers) } };
  message.body = await request.arrayBuffer();
  const answers = (await shells()).map(
    (shell) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
        shell.postMessage(message, [port2]);
      }),
  );
  const { status, headers, body } = await Promise.any(answers);
  return new Response(body?.length ? body : null, { status, headers });
}

async function fromCache(path, request) {
  return (await caches.match(addressOf(path), { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(
    complete().catch(async (error) => {
      await tell({ fault: faultOf(error) });
      throw error;
    }),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(prune()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data !== "check") return;
  const checked = Promise.all([complete(), self.clients.claim()]).then(
    () => ({ version }),
    (error) => ({ fault: faultOf(error) }),
  );
  event.waitUntil(checked.then((answer) => event.ports[0].postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(home)) return;
  const address = request.url.slice(home.length);
  const path = address.split(/[?#]/)[0] || "index.html";
  if (/^(app|new)\//.test(path) && request.destination === "document") {
    // A link that is opened in a new tab needs a shell around it.
    const page = path.replace(/^app\//, "").replace(/\/$/, "");
    event.respondWith(Response.redirect(`${home}#${page}${address.slice(path.length)}`));
  } else if (Object.hasOwn(files, path)) {
    event.respondWith(fromCache(path, request));
  } else if (path.startsWith("app/")) {
    event.respondWith(askShell(request));
  }
});
