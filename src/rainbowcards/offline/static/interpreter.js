// The shell's side of the web worker: requests, and sockets that need no network.

import { language } from "./memory.js";

export const root = new URL("../app/", import.meta.url);

const sockets = new Map();
let worker;
let feeds = 0;

function describe(url, method, headers) {
  const { pathname, search } = new URL(url);
  return {
    method,
    address: pathname.slice(root.pathname.length) + search,
    headers: { ...headers, "accept-language": language() },
  };
}

/**
 * Resolves once requests can be answered. `onFault` gets the name of a notice, at any time.
 * @param {{onFault: (notice: string) => void, onSaving: (works: boolean) => void}} listeners
 */
export function start({ onFault, onSaving }) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => onFault("failed");
  worker.postMessage({ action: "start", root: root.pathname.slice(0, -1), pause: Number(document.body.dataset.pause) });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.started) resolve();
      else if (data.fault) onFault(data.fault);
      else if ("saving" in data) onSaving(data.saving);
      else sockets.get(data.feed)?.receive(data);
    };
  });
}

export const stop = () => worker?.terminate();

/**
 * The answer goes to `port`, as `{status, headers, body}`.
 * @param {{url: string, method: string, headers: object}} request
 * @param {ArrayBuffer} body
 * @param {MessagePort} port
 */
export function answer({ url, method, headers }, body, port) {
  worker.postMessage({ action: "answer", request: describe(url, method, headers), body }, [port]);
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
  #feed = feeds++;

  constructor(url) {
    sockets.set(this.#feed, this);
    worker.postMessage({ action: "open", feed: this.#feed, request: describe(url, "GET", {}) });
  }

  send() {
    if (this.readyState === Socket.OPEN) worker.postMessage({ action: "ping", feed: this.#feed });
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
