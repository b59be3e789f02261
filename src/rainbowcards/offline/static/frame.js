// The frame that shows the pages. A page's address is in the shell's, after the #.
//
// Browsers disagree on what becomes of a frame's history after a reload. So the shell keeps the history, and the frame
// is only ever replaced.

import { answer, closeSockets, root, Socket } from "./interpreter.js";
import { language } from "./memory.js";

const html = document.documentElement;
const frame = document.querySelector("iframe");
const NO_CONTENT = { status: 204 };

const adopted = new WeakSet();

let isLive = false; // whether the interpreter can draw pages
let expected; // the address that the frame has, or has been sent to
let shown; // the frame's document, unless that is being left
let mayShow = () => true;

const withoutFragment = (url) => url.split("#")[0];
const drawnStartPage = () => new URL(`start-${language()}.html`, root).href;

function wanted() {
  const url = new URL(root + location.hash.slice(1)).href;
  return url.startsWith(root.href) ? url : root.href;
}

export const isAtStart = () => withoutFragment(wanted()) === root.href;

function shellAddress(url) {
  const address = url.slice(root.href.length);
  return location.pathname + location.search + (address && `#${address}`);
}

/** Show the page that the shell's address names, or the progress until it can be drawn. */
export function show() {
  html.classList.toggle("at-start", isAtStart());
  if (!mayShow() || !(isLive || isAtStart())) return html.classList.add("waiting");
  const url = isLive ? wanted() : drawnStartPage();
  if (shown && url.includes("#") && withoutFragment(url) === expected) html.classList.remove("waiting");
  else shown = null;
  expected = withoutFragment(url);
  frame.contentWindow.location.replace(url);
}

function go(url) {
  if (url !== wanted()) history.pushState(null, "", shellAddress(url));
  show();
}

/** Download a link by fetching it, as browsers do not pass a download to a service worker. */
async function save(link) {
  const response = await fetch(link.href);
  if (!response.ok) return go(link.href);
  const href = URL.createObjectURL(await response.blob());
  const download = response.headers.get("content-disposition")?.match(/filename="(.+?)"/)?.[1] ?? link.download;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target.closest("a[href]");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || !link?.href.startsWith(root.href)) return;
  event.preventDefault();
  if (link.hasAttribute("download")) save(link);
  else go(link.href);
}

/**
 * Every page calls this before its own scripts run.
 * @param {Window & typeof globalThis} page
 */
function adoptPage(page) {
  const { document: contents, history: own } = page;
  adopted.add(contents);
  if (page.location.pathname.endsWith(".html") && page.location.href !== drawnStartPage()) return show();
  shown = contents;
  closeSockets();
  Object.assign(page, { WebSocket: Socket });
  // A cookie would be sent to the host. All that a page keeps in one is in localStorage too.
  Object.defineProperty(contents, "cookie", { get: () => "", set: () => {} });
  const replaceState = own.replaceState.bind(own);
  replaceState(history.state, "");
  own.replaceState = (state, ...rest) => {
    replaceState(state, ...rest);
    if (shown !== contents) return;
    expected = withoutFragment(page.location.href);
    history.replaceState(state, "", shellAddress(page.location.href));
  };
  page.addEventListener("click", followLink);
  page.addEventListener("DOMContentLoaded", () => (document.title = frame.title = contents.title));
  html.classList.remove("waiting");
  page.focus();
}

/**
 * Answer a request that the service worker has passed on.
 * @param {{request: {url: string, method: string, mode: string, headers: object}, body: ArrayBuffer}} message
 * @param {MessagePort} port
 */
export function serve({ request, body }, port) {
  if (!isLive) return port.postMessage(null);
  if (request.mode !== "navigate" || withoutFragment(request.url) === expected) return answer(request, body, port);
  // A script is leaving its page. An empty answer stops that, and the shell goes there instead.
  port.postMessage(NO_CONTENT);
  if (shown) go(request.url);
}

/** Let the interpreter draw pages. A finger may be on the build's start page, so replace that only if it differs. */
export async function goLive() {
  isLive = true;
  if (!isAtStart()) return show();
  const text = async (url) => (await (await fetch(url)).text()).replace(/<base .*?>/, "");
  const [drawn, live] = await Promise.all([drawnStartPage(), root].map(text));
  if (drawn === live || expected !== drawnStartPage()) return;
  const dialog = shown?.querySelector("dialog[open]");
  if (dialog) dialog.addEventListener("close", show);
  else show();
}

/** Remove the frame, so that no hand of cards stays behind a notice. */
export function close() {
  isLive = false;
  mayShow = () => false;
  frame.remove();
}

/**
 * `condition` is asked before each page. `onFailure` is told of one that could not be drawn.
 * @param {() => boolean} condition
 * @param {() => void} onFailure
 */
export function open(condition, onFailure) {
  frame.addEventListener("load", () => {
    if (!isLive || adopted.has(frame.contentDocument) || frame.contentWindow.location.href === "about:blank") return;
    // An installed app has no back button, so trying again must lead to the start page.
    history.replaceState(null, "", shellAddress(root.href));
    onFailure();
  });
  mayShow = condition;
  window.adoptPage = adoptPage;
  addEventListener("popstate", show);
  show();
}
