// The web worker in which the interpreter runs, once for a whole visit.

import createModule from "../python/pyodide.asm.mjs";
import { loadPyodide } from "../python/pyodide.mjs";
import { transact } from "./database.js";
import { keepPage, outdatedBy } from "./kept-pages.js";
import { startPython } from "./python.js";
import { discardSnapshot, fromSnapshot, saveSnapshot } from "./snapshot.js";
import { within } from "./waiting.js";

const SAVING_SECONDS = 60;
const home = new URL("..", import.meta.url);
const { version, plan, root, pause, language } = JSON.parse(self.name);
let worker;
let writes = 0;

function fail(error) {
  console.error(error);
  postMessage({ fault: error instanceof WebAssembly.CompileError ? "unsupported" : "failed", cause: String(error) });
}

// Pyodide would only log that the browser cannot compile it, and then wait for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const instance = instantiate(source, imports);
  instance.catch(fail);
  return instance;
};

// Stack switching cannot pass the JavaScript trampoline, and would leave objects that a snapshot cannot hold.
Reflect.deleteProperty(WebAssembly, "Suspending");
Reflect.deleteProperty(WebAssembly, "Suspender");

/** A blob knows its size, so it is read in one copy. A response's body is gathered first, and then copied. */
async function bytes(path) {
  const blob = await (await fetch(new URL(path, home))).blob();
  return new Uint8Array(await blob.arrayBuffer());
}

async function write(request) {
  writes++;
  request.remove.push(outdatedBy(request));
  let answer = await transact(request);
  // A family's games matter more than a quick start.
  if (answer.error === "QuotaExceededError" && (await discardSnapshot())) answer = await write(request);
  postMessage({ saving: !answer.error || answer.error === "ConstraintError" });
  return answer;
}

async function transactAsJson(text) {
  const request = JSON.parse(text);
  return JSON.stringify(await (request.add ? write(request) : transact(request)));
}

/** Resolves to whether a snapshot was stored. The app plays as well without. */
async function tryToSave(python) {
  const givingUp = new AbortController();
  try {
    await within(SAVING_SECONDS, "Saving the snapshot", saveSnapshot(python, version, givingUp.signal));
    return true;
  } catch (error) {
    givingUp.abort();
    console.warn(error);
    await discardSnapshot();
    return false;
  }
}

const sendToFeed = (feed, message) => postMessage({ feed, ...JSON.parse(message) });

async function start() {
  if (plan !== "restore") await discardSnapshot();
  const python = await startPython(loadPyodide, [bytes("python/libraries"), bytes("python/package")], {
    indexURL: new URL("python/", home).href,
    createPyodideModule: createModule,
    _makeSnapshot: plan === "make",
    ...(plan === "restore" && fromSnapshot(createModule, version)),
  });
  python._api.on_fatal = fail;
  worker = python.pyimport("rainbowcards.offline.importing").the_worker(root, pause);
  let snapshot = plan === "restore" ? "restored" : "none";
  if (plan === "make") {
    await worker.warm_up(language);
    if (await tryToSave(python)) snapshot = "made";
  }
  // Only now can Python reach what the family has stored, so none of that is in a snapshot.
  postMessage({ started: { snapshot, notice: await worker.open(transactAsJson) } });
}

const ACTIONS = {
  async answer({ number, request, body, isToKeep }) {
    const writesBefore = writes;
    const answer = await worker.answer(JSON.stringify(request), new Uint8Array(body));
    const [head, contents] = answer.toJs();
    answer.destroy();
    const response = { ...JSON.parse(head), body: contents };
    if (isToKeep && response.status === 200 && writes === writesBefore) {
      const page = { address: request.address, version, language: request.headers["accept-language"] };
      keepPage(page, new TextDecoder().decode(contents));
    }
    postMessage({ number, response }, [contents.buffer]);
  },
  open: ({ feed, request }) => worker.open_feed(feed, JSON.stringify(request), sendToFeed),
  ping: ({ feed }) => worker.ping_feed(feed),
  close: ({ feed }) => worker.close_feed(feed),
};

addEventListener("message", async ({ data }) => {
  try {
    await ACTIONS[data.action](data);
  } catch (error) {
    fail(error);
  }
});

start().catch(fail);
