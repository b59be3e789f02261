// A live table: sends this device's actions, and shows what the server draws.

import "./base.js";
import { change, explain, request } from "../lib/api.js";
import { connect } from "../lib/connection.js";
import "../lib/discovery.js";
import { startFinale } from "../lib/finale.js";
import { askAgain } from "../lib/joining.js";
import { parse, patch } from "../lib/patch.js";
import { missedEvents, showApart } from "../lib/remote-play.js";
import { language, settings, store } from "../lib/settings.js";
import { advise, begin, mustDropCurtain, onAction, show, stage, withhold } from "../lib/stage.js";

const MOMENT_MS = 2000;
const DRAWING_MS = 3000;

const offline = document.getElementById("offline");
const page = `t/${offline.dataset.table}`;
const api = `api/tables/${offline.dataset.table}`;
let onNextDrawing = () => {};
let latest = Number(stage.dataset.version);

const connection = connect(`${page}/socket`, {
  onStatus: (online) => {
    offline.hidden = online;
  },
  // A message has `#stage`, `#apart`, or both. A hidden tab is sent no stage.
  onDrawing: (html) => {
    const start = html.indexOf('<div id="apart"');
    const [drawing, apart] = start < 0 ? [html, ""] : [html.slice(0, start), html.slice(start)];
    // A table goes back only when the database has been restored from a backup.
    const version = Number(drawing.match(/data-version="(\d+)"/)?.[1] ?? latest);
    if (version < latest) return location.reload();
    latest = version;
    // What happens behind another tab is acted out on coming back, when the socket is opened anew.
    if (drawing && !document.hidden) show(drawing);
    if (apart) showApart(apart);
    askAgain();
    if (mustDropCurtain() && html.includes(" data-lifted")) dropCurtain();
    onNextDrawing();
  },
});

/** Send an action, and wait until its result is on the way to the screen. */
async function post(route, body) {
  const drawn = new Promise((resolve) => {
    onNextDrawing = () => resolve(true);
  });
  try {
    await change(`${api}/${route}`, body);
    if (!(await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, DRAWING_MS))]))) connection.reopen();
  } catch (error) {
    // An old version means that the table has moved on, which is its own explanation.
    if (error.reason !== "old-version") explain(error);
    connection.reopen();
  }
}

/** Resolves to false if the player cancels in time. */
function momentToCancel() {
  const moment = document.getElementById("moment");
  const cancel = moment.querySelector("button");
  const focused = document.activeElement;
  moment.hidden = false;
  cancel.focus();
  return new Promise((resolve) => {
    const end = (goAhead) => {
      clearTimeout(timer);
      moment.hidden = true;
      focused.focus();
      resolve(goAhead);
    };
    const timer = setTimeout(end, MOMENT_MS, true);
    cancel.onclick = () => end(false);
  });
}

/** @param {DOMStringMap} dataset That of a control with `data-post`. */
const bodyOf = ({ body }) => (body ? JSON.parse(body) : { version: Number(stage.dataset.version) });

onAction(async ({ dataset }) => {
  const move = dataset.move ?? dataset.sameMove;
  if (!move) return post(dataset.post, bodyOf(dataset));
  if (settings.moment && !(await momentToCancel())) return;
  return post("moves", { move, version: Number(stage.dataset.version) });
});

async function hint() {
  const { move, reason, version } = await request("GET", `${api}/hint?language=${language}`);
  await advise(move, reason, version);
}

stage.addEventListener("asked", () => {
  // The rules page reads itself aloud after a table at which somebody does not read.
  if (stage.dataset.listeners) store("listener", stage.dataset.listeners !== "0");
  startFinale(`${offline.dataset.table} ${stage.dataset.game}`);
});

const dropCurtain = () => change(`${api}/curtain`, { seat: null }).catch(() => {});

/**
 * A dialog's contents are fetched when it opens and after each change, so it holds nothing stale or secret.
 * @param {HTMLDialogElement} dialog
 */
async function fill(dialog) {
  for (const box of dialog.querySelectorAll("[data-contents]")) {
    const version = stage.dataset.version;
    const html = await request("GET", `${page}/dialogs/${box.dataset.contents}`);
    if (version !== stage.dataset.version || !dialog.open) return;
    const fresh = box.cloneNode();
    fresh.append(...parse(`<div>${html}</div>`).childNodes);
    patch(box, fresh);
  }
}

const fillOpenDialogs = () => Promise.all([...document.querySelectorAll("dialog[open]")].map(fill));
stage.addEventListener("shown", () => fillOpenDialogs().catch(() => {}));

document.addEventListener("click", async ({ target }) => {
  const control = target.closest("[data-hint], [data-open], dialog [data-post]");
  if (!control) return;
  if ("toTable" in control.dataset) document.querySelector("dialog#menu").close();
  try {
    if ("hint" in control.dataset) await hint();
    else if (control.dataset.post) await post(control.dataset.post, bodyOf(control.dataset));
    else await fillOpenDialogs();
  } catch (error) {
    explain(error);
  }
});

// A device that is put down may be picked up by someone else. If the server does not hear of it now, it does later.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !("shared" in stage.dataset)) return;
  withhold();
  dropCurtain();
});

// The browser may keep a page that was left, to show it again on "back". No hand must be in that copy.
addEventListener("pagehide", withhold);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const missed = missedEvents();
if (missed) {
  const drawing = stage.outerHTML;
  stage.dataset.eventCount = String(Number(stage.dataset.eventCount) - missed);
  show(drawing);
} else {
  begin();
}
