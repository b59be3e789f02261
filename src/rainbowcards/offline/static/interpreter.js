// The shell's side of the web worker: its start, requests, and sockets that need no network.

import { beginLaunch, distrustSnapshot, endLaunch } from "./launches.js";
import { language } from "./memory.js";
import { Fault, progress } from "./notices.js";
import { within } from "./waiting.js";

export const root = new URL("../app/", import.meta.url);

const START_SECONDS = { restore: 30, make: 240, skip: 240 };
const PAGE_SECONDS = 120;

const sockets = new Map();
const unanswered = new Map();
let worker;
let isStopped = false;
let count = 0;
let onFault;

function describe(url, method, headers) {
  const { pathname, search } = new URL(url);
  // A browser adds these after the service worker has seen a request, and the routes tell it from a program by them.
  const added = { host: location.host, ...(method !== "GET" && { origin: location.origin }) };
  return {
    method,
    address: pathname.slice(root.pathname.length) + search,
    headers: { ...headers, ...added, "accept-language": language() },
  };
}

/** Resolves to the notice of why the store cannot be used, if it cannot. */
async function launch(plan, onSaving) {
  if (isStopped) throw new Error("The app has stopped");
  progress.step = `starting (snapshot: ${plan})`;
  const { version, pause } = document.body.dataset;
  const settings = { version, plan, root: root.pathname.slice(0, -1), pause: Number(pause), language: language() };
  // A first message would wait until this thread has drawn the start page. The worker has its name at once.
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: JSON.stringify(settings) });
  const started = new Promise((resolve, reject) => {
    onFault = reject;
    worker.onerror = ({ message }) => onFault(new Error(message ?? "The worker could not be loaded"));
    worker.onmessage = ({ data }) => {
      if (data.started) resolve(data.started);
      else if (data.fault) onFault(new Fault(data.fault, { cause: data.cause }));
      else if (data.response) unanswered.get(data.number)?.(data.response);
      else if ("saving" in data) onSaving(data.saving);
      else sockets.get(data.feed)?.receive(data);
    };
  });
  let snapshot = /** @type {"restored" | "made" | "none"} */ ("none");
  try {
    const outcome = await within(START_SECONDS[plan], "Starting", started);
    snapshot = outcome.snapshot;
    return outcome.notice;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    if (!isStopped) await endLaunch(snapshot);
  }
}

/**
 * Resolves once requests can be answered. After that, `onFailure` is told if the interpreter fails.
 * @param {{onFailure: (error: Error) => void, onSaving: (works: boolean) => void}} listeners
 */
export async function start({ onFailure, onSaving }) {
  const plan = await beginLaunch();
  const notice = await launch(plan, onSaving).catch(async (error) => {
    if (plan !== "restore" || isStopped) throw error;
    return launch(await beginLaunch(), onSaving);
  });
  if (notice) throw new Fault(notice);
  progress.step = progress.step.replace("starting", "playing");
  onFault = (error) => {
    distrustSnapshot();
    onFailure(error);
  };
}

export function stop() {
  isStopped = true;
  worker?.terminate();
  for (const resolve of unanswered.values()) resolve(null);
}

/**
 * Resolves to null if the interpreter stops first.
 * @param {{url: string, method: string, mode?: string, headers: object, isToKeep?: boolean}} request
 * @param {ArrayBuffer} body
 * @returns {Promise<{status: number, headers: object, body: Uint8Array} | null>}
 */
export async function answer({ url, method, mode, headers, isToKeep }, body = new ArrayBuffer(0)) {
  if (isStopped) return null;
  const number = count++;
  const response = new Promise((resolve) => unanswered.set(number, resolve));
  worker.postMessage({ action: "answer", number, request: describe(url, method, headers), body, isToKeep }, [body]);
  try {
    // A script has its own patience, which is long for a family's file. A page that never comes is a hang.
    return await (mode === "navigate" ? within(PAGE_SECONDS, "A page", response) : response);
  } catch (error) {
    onFault(error);
    return null;
  } finally {
    unanswered.delete(number);
  }
}

export function closeSockets() {
  for (const socket of sockets.values()) socket.close();
}

/** As much of a WebSocket as connection.js uses. */
export class Socket {
  static OPEN = 1;
  static CLOSED = 3;
  readyState = Socket.OPEN;
  /** @type {(event: {data: string}) => void} */
  onmessage = null;
  /** @type {(event: {code: number}) => void} */
  onclose = null;
  #feed = count++;

  constructor(url) {
    sockets.set(this.#feed, this);
    worker.postMessage({ action: "open", feed: this.#feed, request: describe(url, "GET", {}) });
  }

  /** A ping is answered here, so that a busy interpreter is not taken for a lost network. */
  send() {
    if (this.readyState !== Socket.OPEN) return;
    worker.postMessage({ action: "ping", feed: this.#feed });
    queueMicrotask(() => this.onmessage?.({ data: "pong" }));
  }

  close() {
    this.readyState = Socket.CLOSED;
    if (sockets.delete(this.#feed)) worker.postMessage({ action: "close", feed: this.#feed });
  }

  receive({ data, code }) {
    if (!code) return this.onmessage?.({ data });
    this.close();
    this.onclose?.({ code });
  }
}
