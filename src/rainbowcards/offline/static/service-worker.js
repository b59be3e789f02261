// Keeps one release's files, and passes every other request of a page to the shell.
// The build puts `self.release` above: its version, and the hash and compressed size of each file by its path.

const { version, files } = self.release;
const home = self.registration.scope;
const CACHE = `rainbowcards ${new URL(home).pathname}`;
const STALL_MS = 30000;
const POLL_MS = 250;
const QUIET_MS = 400;
const LONGEST_ANSWER_MS = 240000;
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

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const downloads = new Map(); // those under way, by path
const received = new Map(); // bytes, by path
let stalled = new AbortController();
let stallTimer;
let completing;
let lastRequest = 0;

/** A file can wait long for its turn on a slow line, so all share one timer, which any byte sets back. */
function expectBytes() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    stalled.abort(new Error("No byte has come for a long time"));
    stalled = new AbortController();
  }, STALL_MS);
}

async function fetchFile(path) {
  expectBytes();
  received.set(path, 0);
  const chunks = [];
  const reader = (await fetch(addressOf(path), { signal: stalled.signal, cache: "no-store" })).body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    expectBytes();
    chunks.push(read.value);
    received.set(path, received.get(path) + read.value.length);
  }
  const packed = await new Response(new Blob(chunks)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== files[path][0]) throw new Error(`${path} is not the file that was built`);
  const contents = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": TYPES[path.split(".").at(-1)] ?? "text/plain" };
  // Otherwise a browser parses a sprite again whenever another of its pieces is shown, and each page waits for its font.
  if (/^app\/(art|static\/fonts)\//.test(path)) headers["cache-control"] = "max-age=3600";
  await (await caches.open(CACHE)).put(addressOf(path), new Response(contents, { headers }));
}

function download(path) {
  if (!downloads.has(path))
    downloads.set(
      path,
      fetchFile(path).finally(() => downloads.delete(path)),
    );
  return downloads.get(path);
}

async function downloadMissing() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !kept.has(addressOf(path)));
  for (const path of Object.keys(files)) if (kept.has(addressOf(path))) received.set(path, files[path][1]);
  // The start page needs none of Python's files, which would crowd it out on a slow line.
  for (const isPython of [false, true]) {
    const paths = missing.filter((path) => path.startsWith("python/") === isPython);
    const failure = (await Promise.allSettled(paths.map(download))).find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }
}

/** Resolves once every file is in the cache. */
function complete() {
  completing ??= downloadMissing().finally(() => (completing = undefined));
  return completing;
}

/** What a shell is told: the version if it is whole, a fault, or else the progress a moment later. */
function state() {
  const faultOf = ({ name }) => ({ QuotaExceededError: "full", SecurityError: "blocked" })[name] ?? "cut-off";
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  return Promise.race([
    complete().then(
      () => ({ version }),
      (error) => ({ fault: faultOf(error), cause: String(error) }),
    ),
    sleep(POLL_MS).then(() => ({
      progress: sum([...received.values()]) / sum(Object.values(files).map(([, size]) => size)),
    })),
  ]);
}

async function prune() {
  const cache = await caches.open(CACHE);
  const needed = new Set(Object.keys(files).map(addressOf));
  for (const request of await cache.keys()) {
    if (self.registration.installing || self.registration.waiting) return;
    if (!needed.has(request.url)) await cache.delete(request);
  }
}

/** A tab that is closed never answers, and no update can take over while a request is open. So watch for that. */
function ask(shell, message) {
  const { port1, port2 } = new MessageChannel();
  const deadline = performance.now() + LONGEST_ANSWER_MS;
  let timer;
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
    timer = setInterval(async () => {
      if (performance.now() > deadline || !(await shells()).some(({ id }) => id === shell.id)) reject();
    }, 4 * POLL_MS);
    shell.postMessage(message, [port2]);
  }).finally(() => clearInterval(timer));
}

async function shells() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(home) && !url.startsWith(`${home}app/`));
}

/** Of all the shells that are open, the one that runs the interpreter answers. */
async function askShells(request) {
  const { url, method, mode } = request;
  const message = { request: { url, method, mode, headers: Object.fromEntries(request.headers) } };
  message.body = await request.arrayBuffer();
  const { status, headers, body } = await Promise.any((await shells()).map((shell) => ask(shell, message)));
  return new Response(body?.length ? body : null, { status, headers });
}

async function fromCache(path, request) {
  const find = () => caches.match(addressOf(path), { cacheName: CACHE });
  // If the file cannot be stored, the host's own copy lets the shell say why.
  const kept = (await find().catch(() => {})) ?? (await download(path).then(find, () => {}));
  return kept ?? fetch(request.url, { signal: AbortSignal.timeout(STALL_MS) });
}

// The first release takes over at once, so that a first visit has its start page during the download.
self.addEventListener("install", (event) => self.registration.active && event.waitUntil(complete()));

self.addEventListener("activate", (event) => event.waitUntil(prune().catch(() => {})));

const MESSAGES = {
  async check() {
    const claimed = self.clients.claim().catch(() => {}); // which only the active release can
    return (await Promise.all([state(), claimed]))[0];
  },
  async "when-quiet"() {
    for (let tries = 0; tries < 10 && performance.now() - lastRequest < QUIET_MS; tries++) await sleep(QUIET_MS);
  },
  activate: () => self.skipWaiting(),
  // The shell of release 1.1 sends this without waiting for quiet.
  "take-over": () => sleep(4 * QUIET_MS).then(() => self.skipWaiting()),
  stay() {},
};

self.addEventListener("message", (event) => {
  event.waitUntil(Promise.resolve(MESSAGES[event.data]?.()).then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  lastRequest = performance.now();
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
    event.respondWith(askShells(request));
  }
});
