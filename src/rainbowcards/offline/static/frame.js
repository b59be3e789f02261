// The frame that shows the pages. It follows links and keeps their history as a tab does.
//
// The shell's address only mirrors the page's, after its #, so that a page can be reloaded or bookmarked.

import { answer, closeSockets, root, Socket } from "./interpreter.js";
import { keptPage } from "./kept-pages.js";
import { language, store, stored } from "./memory.js";

// Until the interpreter has started, this is at a page's address, and the shell shows its progress over it.
const PLACEHOLDER = "<!doctype html><html data-placeholder><script>parent.adoptPage(window)</script>";
const MIRRORED = "mirrored"; // the state of each entry in the shell's history that no person has typed

const html = document.documentElement;
const frame = document.querySelector("iframe");
const adopted = new WeakSet();
const arrival = wanted();

let isLive = false; // whether the interpreter can draw pages
let isStartQuick = false;
let resolveLive;
const live = new Promise((resolve) => (resolveLive = resolve));
let onPage;
let leftByReload = history.state === MIRRORED ? stored("left-page", "sessionStorage") : null;

function wanted() {
  const url = new URL(root + location.hash.slice(1)).href;
  return url.startsWith(root.href) ? url : root.href;
}

const pathOf = (url) => new URL(url).pathname;

export const isAtStart = () => pathOf(wanted()) === root.pathname;

function mirror(url) {
  const address = url.slice(root.href.length);
  history.replaceState(MIRRORED, "", location.pathname + location.search + (address && `#${address}`));
}

const follow = () => frame.contentWindow?.location.replace(wanted());

/** A reload of the shell makes a new frame, which lacks the page's `history.state`. */
function keepStateThroughReload(page) {
  if (leftByReload?.url === page.location.href) page.history.replaceState(leftByReload.state, "");
  leftByReload = null;
  page.addEventListener("pagehide", () => {
    store("left-page", { url: page.location.href, state: page.history.state }, "sessionStorage");
  });
}

function mirrorAddress(page) {
  const update = () => page.location.href !== wanted() && mirror(page.location.href);
  for (const name of ["pushState", "replaceState"]) {
    page.history[name] = (...given) => {
      page.History.prototype[name].apply(page.history, given);
      update();
    };
  }
  page.addEventListener("popstate", update);
  mirror(page.location.href);
}

function hideNetwork(page) {
  closeSockets();
  page.WebSocket = Socket;
  page.addEventListener("offline", (event) => event.stopImmediatePropagation());
  // A cookie would be sent to the host. All that a page keeps in one is in localStorage too.
  Object.defineProperty(page.document, "cookie", { get: () => "", set: () => {} });
}

/** A kept page asks something of an interpreter that has not started: show the progress, and let nothing time out. */
function holdRequests(page) {
  const { fetch } = page;
  page.fetch = async (url, options) => {
    if (isLive) return fetch(url, options);
    const { document: contents } = page;
    html.classList.add("waiting");
    await live;
    if (frame.contentDocument === contents) html.classList.remove("waiting");
    return fetch(url, { ...options, signal: null });
  };
}

/**
 * Every page calls this before its own scripts run.
 * @param {Window & typeof globalThis} page
 */
function adoptPage(page) {
  const { document: contents } = page;
  const isPlaceholder = "placeholder" in contents.documentElement.dataset;
  adopted.add(contents);
  keepStateThroughReload(page);
  mirrorAddress(page);
  hideNetwork(page);
  if (!isLive) holdRequests(page);
  html.classList.toggle("waiting", isPlaceholder);
  // A family that came by a class link may never see the start page.
  const isClassLink = pathOf(arrival).startsWith(`${root.pathname}new/`) && pathOf(arrival) === pathOf(wanted());
  html.classList.toggle("offers-install", isAtStart() || isClassLink);
  if (isPlaceholder) live.then(() => frame.contentDocument === contents && page.location.reload());
  else page.addEventListener("DOMContentLoaded", () => (document.title = frame.title = contents.title));
  page.focus();
  onPage();
}

/**
 * Answer a request that the service worker has passed on. Resolves to null if this shell cannot.
 * @param {{request: {url: string, method: string, mode: string, headers: object}, body: ArrayBuffer}} message
 */
export async function serve({ request, body }) {
  if (!frame.isConnected) return null;
  if (isLive || request.mode !== "navigate") return live.then(() => answer(request, body));
  const address = request.url.split("#")[0].slice(root.href.length);
  // Of a slow start, it is better to learn before picking than after.
  const known =
    (!address || isStartQuick) && keptPage({ address, version: document.body.dataset.version, language: language() });
  const text = (await Promise.resolve(known).catch(() => {})) || PLACEHOLDER;
  return { status: 200, headers: { "content-type": "text/html; charset=utf-8" }, body: text };
}

/**
 * Show the page that the shell's address names, unless the browser has brought it back by itself.
 * @param {boolean} isFromSnapshot
 */
export function show(isFromSnapshot) {
  isStartQuick = isFromSnapshot;
  if (!adopted.has(frame.contentDocument)) follow();
}

/** Let the interpreter draw pages. */
export function goLive() {
  isLive = true;
  resolveLive();
}

/** Remove the frame, so that no hand of cards stays behind a notice. */
export function close() {
  frame.remove();
  resolveLive();
}

/**
 * `onPage` is told of each page, and `onFailure` of one that could not be drawn.
 * @param {{onPage: () => void, onFailure: (error: Error) => void}} listeners
 */
export function open(listeners) {
  onPage = listeners.onPage;
  frame.addEventListener("load", () => {
    const contents = frame.contentDocument;
    if (adopted.has(contents) || contents?.URL === "about:blank") return;
    // An installed app has no back button, so trying again must lead to the start page.
    mirror(root.href);
    listeners.onFailure(new Error(`A page could not be drawn: ${contents?.body?.textContent.slice(0, 80)}`));
  });
  window.adoptPage = adoptPage;
  addEventListener("popstate", () => history.state !== MIRRORED && follow());
}
