// node service_worker_scenes.mjs SCRIPT: run the service worker on a clock of our own, and print what came of it.

import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";

const HOME = "https://host.test/games/";
const script = readFileSync(process.argv[2], "utf8");

/** Files are sent one after another, so the last waits long for its first byte. */
function serviceWorker(bytesPerSecond) {
  const [files, hosted, kept, timers, listeners, queue] = [{}, {}, new Set(), new Set(), {}, []];
  for (const [path, size] of Object.entries({ "a.js": 9e4, "python/large": 5e6, "python/small": 1e5 })) {
    const packed = gzipSync(randomBytes(size), { level: 0 });
    files[path] = [createHash("sha256").update(packed).digest("hex"), packed.length];
    hosted[`${HOME}files/${files[path][0]}.bin`] = packed;
  }
  const world = { seconds: 0, shells: [] };
  const timer = (repeats) => (run, ms) => {
    const made = { run, ms, repeats, due: world.seconds * 1000 + ms };
    timers.add(made);
    return made;
  };
  const cache = { keys: async () => [...kept].map((url) => ({ url })), put: async (url) => kept.add(url) };
  runInNewContext(script, {
    ...{ URL, Response, Blob, AbortController, DecompressionStream, MessageChannel, crypto },
    ...{ setTimeout: timer(false), setInterval: timer(true) },
    ...{ clearTimeout: (made) => timers.delete(made), clearInterval: (made) => timers.delete(made) },
    performance: { now: () => world.seconds * 1000 },
    caches: { open: async () => cache },
    async fetch(url, { signal }) {
      const start = (stream) => {
        queue.push({ stream, rest: hosted[url] });
        signal.addEventListener("abort", () => stream.error(signal.reason));
      };
      return new Response(new ReadableStream({ start }));
    },
    self: {
      release: { version: "1", files },
      registration: { scope: HOME, active: {} },
      clients: { matchAll: async () => world.shells },
      addEventListener: (type, listener) => (listeners[type] = listener),
    },
  });

  function passSecond() {
    const [sending, count] = [queue[0], bytesPerSecond(++world.seconds)];
    if (sending && count) {
      sending.stream.enqueue(sending.rest.subarray(0, count));
      sending.rest = sending.rest.subarray(count);
      if (!sending.rest.length) queue.shift().stream.close();
    }
    for (const made of [...timers].filter(({ due }) => due <= world.seconds * 1000)) {
      if (made.repeats) made.due += made.ms;
      else timers.delete(made);
      made.run();
    }
  }

  /** Dispatch an event, and let time pass until the service worker is done with it. */
  world.finish = async (type, event = {}, eachSecond = () => {}) => {
    let outcome;
    const wait = (promise) => promise.then(() => "done", String).then((found) => (outcome = found));
    listeners[type]({ ...event, waitUntil: wait, respondWith: wait });
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      if (outcome || world.seconds > 2000) return { outcome, seconds: world.seconds, kept: kept.size };
      passSecond();
      eachSecond();
    }
  };
  return world;
}

function unanswered(closesAt) {
  const world = serviceWorker(() => 0);
  world.shells = [{ id: "tab", url: HOME, postMessage() {} }];
  const close = () => world.seconds === closesAt && world.shells.pop();
  return world.finish("fetch", { request: new Request(`${HOME}app/api/tables`) }, close);
}

const found = {
  slow: await serviceWorker(() => 125000).finish("install"),
  stalled: await serviceWorker((second) => (second <= 20 ? 125000 : 0)).finish("install"),
  closed: await unanswered(3),
  silent: await unanswered(null),
};
process.stdout.write(JSON.stringify(found), () => process.exit());
