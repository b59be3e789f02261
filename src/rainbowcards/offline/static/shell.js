// The page around the pages. It lasts for a whole visit, and so the interpreter does.

import * as frame from "./frame.js";
import * as interpreter from "./interpreter.js";
import { isKept } from "./kept-pages.js";
import { hasSnapshot } from "./launches.js";
import { language, store, stored } from "./memory.js";
import { copyReport, Fault, progress, showNotice } from "./notices.js";
import { connect, download, lookForUpdate, takeUpdate } from "./releases.js";

const DOWNLOAD_SHARE = 0.85; // of the rainbow; the rest is the interpreter's start
const KEEPING_DELAY_MS = 1000; // after the last write or page
const html = document.documentElement;
let isReplaced = false; // whether the files are now those of a newer release
let keepingTimer;
let installPrompt;

/** Put a notice in place of the pages. Its button loads the shell again. */
function stop(error) {
  if (html.dataset.notice) return;
  showNotice(error);
  interpreter.stop();
  frame.close();
  if (html.dataset.notice === "elsewhere") return;
  lookForUpdate();
  onPage();
}

function showProgress(share) {
  html.style.setProperty("--progress", share);
  for (const bar of document.querySelectorAll("[role=progressbar]")) {
    bar.setAttribute("aria-valuenow", String(Math.round(100 * share)));
  }
}

/** An update waits for the start page, unless this release cannot run. */
const isIdle = () => (html.dataset.notice ? html.dataset.notice !== "elsewhere" : frame.isAtStart());

function updateIfIdle() {
  if (isIdle()) takeUpdate(isIdle);
}

function onReplaced() {
  isReplaced = true;
  if (isIdle() || !(html.dataset.notice || "offlineReady" in html.dataset)) location.reload();
}

function onPage() {
  // If a release took over late, the open page has its files already, but the next would be given the newer ones.
  if (isReplaced) return location.reload();
  updateIfIdle();
  keepPagesSoon();
  document.body.append(document.querySelector("template#sprites").content);
}

/** The latest tab takes over, so that nobody has to look for an earlier one. */
function becomeTheOnlyTab() {
  navigator.locks
    .request(`rainbowcards ${interpreter.root.pathname}`, { steal: true }, () => new Promise(() => {}))
    .catch((cause) => stop(new Fault(cause.name === "AbortError" ? "elsewhere" : "blocked", { cause })));
}

/** Firefox asks the player, so ask seldom. Other browsers decide alone, and are likelier to agree for an installed app. */
function askToPersist(occasion) {
  if (stored(`asked-to-persist-${occasion}`)) return;
  store(`asked-to-persist-${occasion}`, true);
  navigator.storage?.persist?.();
}

function onSaving(works) {
  html.classList.toggle("not-saving", !works);
  keepPagesSoon();
  if (works) askToPersist("saved");
}

function keepPagesSoon() {
  clearTimeout(keepingTimer);
  keepingTimer = setTimeout(keepPages, KEEPING_DELAY_MS);
}

/** Have those pages drawn and kept that the next launch would lack. */
async function keepPages() {
  if (!("offlineReady" in html.dataset)) return;
  const { version, games } = document.body.dataset;
  for (const address of ["", ...games.split(" ").map((game) => `new/${game}`)]) {
    if (await isKept({ address, version, language: language() })) continue;
    await interpreter.answer({ url: interpreter.root + address, method: "GET", headers: {}, isToKeep: true });
  }
}

async function start() {
  becomeTheOnlyTab();
  navigator.serviceWorker.onmessage = async ({ data, ports }) => ports[0]?.postMessage(await frame.serve(data));
  frame.open({ onPage, onFailure: stop });
  const startInterpreter = () => interpreter.start({ onFailure: stop, onSaving });
  // A build that has made its snapshot is on the device whole, so its start need not wait for the checks below.
  const starting = navigator.serviceWorker.controller && (await hasSnapshot()) && startInterpreter();
  if (starting) starting.catch(() => {});
  await connect({ onWaiting: updateIfIdle, onReplaced });
  frame.show(Boolean(starting));
  if (!starting) progress.step = "downloading";
  const version = await download((share) => showProgress(share * DOWNLOAD_SHARE));
  // This page may have come from the host just before a new release did.
  if (version !== document.body.dataset.version) return location.reload();
  if (html.dataset.notice) return;
  showProgress(DOWNLOAD_SHARE);
  await (starting || startInterpreter());
  showProgress(1);
  frame.goLive();
  html.dataset.offlineReady = "";
  keepPagesSoon();
  if (matchMedia("(display-mode: standalone)").matches) askToPersist("installed");
}

const ACTIONS = {
  help() {
    if (installPrompt) installPrompt.prompt();
    else document.querySelector("dialog#help").showModal();
    installPrompt = null;
  },
  close: () => document.querySelector("dialog#help").close(),
  dismiss() {
    store("install-dismissed", true);
    html.classList.add("dismissed");
  },
  copy: copyReport,
};

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-action]");
  if (control) ACTIONS[control.dataset.action](control);
});
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("appinstalled", () => {
  ACTIONS.dismiss();
  askToPersist("installed");
});
addEventListener("online", () => html.dataset.notice === "cut-off" && location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
html.classList.toggle("dismissed", Boolean(stored("install-dismissed")));

if (html.dataset.notice) showNotice(new Fault(html.dataset.notice));
else start().catch(stop);
