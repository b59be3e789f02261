// The web worker in which the interpreter runs, once for a whole visit.

import { loadPyodide } from "../python/pyodide.mjs";
import { transact } from "./database.js";
import { startPython } from "./python.js";

const home = new URL("..", import.meta.url);

function fail(error) {
  console.error(error);
  postMessage({ fault: error instanceof WebAssembly.CompileError ? "unsupported" : "failed" });
}

// Pyodide would only log that the browser cannot compile it, and then wait for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const instance = instantiate(source, imports);
  instance.catch(fail);
  return instance;
};

async function bytes(path) {
  return new Uint8Array(await (await fetch(new URL(path, home))).arrayBuffer());
}

async function transactAsJson(text) {
  const request = JSON.parse(text);
  const answer = await transact(`rainbowcards ${home.pathname}`, request);
  if (request.add) postMessage({ saving: !answer.error || answer.error === "ConstraintError" });
  return JSON.stringify(answer);
}

let python;
let worker;
const sendToFeed = (feed, message) => postMessage({ feed, ...JSON.parse(message) });

const ACTIONS = {
  async start({ root, pause }) {
    const archives = [bytes("python/libraries"), bytes("python/package")];
    python = await startPython(loadPyodide, archives, { indexURL: new URL("python/", home).href });
    python._api.on_fatal = fail;
    worker = python.pyimport("rainbowcards.offline.importing").worker_class()(transactAsJson, root, pause);
    const fault = await worker.fault();
    postMessage(fault ? { fault } : { started: true });
  },
  async answer({ request, body }, port) {
    const answer = await worker.answer(JSON.stringify(request), new Uint8Array(body));
    const [head, contents] = answer.toJs();
    answer.destroy();
    port.postMessage({ ...JSON.parse(head), body: contents });
  },
  open: ({ feed, request }) => worker.open_feed(feed, JSON.stringify(request), sendToFeed),
  ping({ feed }) {
    worker.ping_feed(feed);
    postMessage({ feed, data: "pong" });
  },
  close: ({ feed }) => worker.close_feed(feed),
};

addEventListener("message", async ({ data, ports }) => {
  try {
    await ACTIONS[data.action](data, ports[0]);
  } catch (error) {
    fail(error);
  }
});
