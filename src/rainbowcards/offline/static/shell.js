// The page around the pages. It lasts for a whole visit, and so the interpreter does.

import * as frame from "./frame.js";
import * as interpreter from "./interpreter.js";
import { store, stored } from "./memory.js";
import { Fault, install, lookForUpdate, takeUpdate } from "./releases.js";

const DOWNLOAD_SHARE = 0.85; // of the rainbow; the rest is the interpreter's start
const html = document.documentElement;
let hasStarted = false;
let isUpdating = false;
let installPrompt;

/** Put a notice in place of the pages. Its button loads the shell again. */
function stop(notice) {
  if (html.dataset.notice) return;
  html.dataset.notice = notice;
  frame.close();
  interpreter.stop();
  document.querySelector(`#${notice} button`)?.focus();
}

function showProgress(share) {
  if (hasStarted) return;
  html.style.setProperty("--progress", share);
  for (const bar of document.querySelectorAll("[role=progressbar]")) {
    bar.setAttribute("aria-valuenow", String(Math.round(100 * share)));
  }
}

/** An update waits for the start page, unless this release cannot run. Returns whether one is being taken. */
function updateIfIdle() {
  const { notice } = html.dataset;
  if (notice ? notice !== "elsewhere" : frame.isAtStart()) isUpdating ||= takeUpdate();
  if (isUpdating) html.classList.add("waiting");
  return isUpdating;
}

/** The latest tab takes over, so that nobody has to look for an earlier one. */
function becomeTheOnlyTab() {
  navigator.locks
    .request(`rainbowcards ${interpreter.root.pathname}`, { steal: true }, () => new Promise(() => {}))
    .catch(({ name }) => stop(name === "AbortError" ? "elsewhere" : "blocked"));
}

function onSaving(works) {
  html.classList.toggle("not-saving", !works);
  // Firefox asks the player before it makes storage lasting, so ask once, and only when there is a game to keep.
  if (works && !stored("asked-to-persist")) {
    store("asked-to-persist", true);
    navigator.storage?.persist?.();
  }
}

async function start() {
  becomeTheOnlyTab();
  navigator.serviceWorker.addEventListener("message", ({ data, ports }) => data.request && frame.serve(data, ports[0]));
  frame.open(
    () => !updateIfIdle(),
    () => stop("failed"),
  );
  const version = await install({
    onProgress: (share) => showProgress(share * DOWNLOAD_SHARE),
    onUpdate: updateIfIdle,
  });
  // This page may have come from the host just before a new release did.
  if (version !== document.body.dataset.version) return location.reload();
  if (html.dataset.notice || isUpdating) return;
  showProgress(DOWNLOAD_SHARE);
  html.classList.add("downloaded");
  await interpreter.start({ onFault: stop, onSaving });
  showProgress(1);
  hasStarted = true;
  await frame.goLive();
  html.dataset.offlineReady = "";
}

const ACTIONS = {
  help: () => (installPrompt ? installPrompt.prompt() : document.querySelector("dialog#help").showModal()),
  close: () => document.querySelector("dialog#help").close(),
  dismiss() {
    store("install-dismissed", true);
    html.classList.add("dismissed");
  },
};

document.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-action]")?.dataset.action;
  ACTIONS[action]?.();
  if (action === "help") installPrompt = null;
});
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("appinstalled", ACTIONS.dismiss);
addEventListener("online", () => html.dataset.notice === "cut-off" && location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
html.classList.toggle("dismissed", Boolean(stored("install-dismissed")));

if (!html.dataset.notice) {
  start().catch((error) => {
    stop(error instanceof Fault ? error.message : "failed");
    lookForUpdate();
    if (!(error instanceof Fault)) throw error;
  });
}
