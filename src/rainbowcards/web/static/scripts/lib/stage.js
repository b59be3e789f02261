// The stage shows the server's drawings of a game in order, and turns taps and keys into one action at a time.

import { actOut, caption, hurry, pause, slowDown } from "./animation.js";
import { clearDragged, returnPlayed } from "./drag.js";
import { fanOut } from "./fan.js";
import { endFinale } from "./finale.js";
import { goRound } from "./keyboard.js";
import { narrateHint } from "./narration.js";
import { leadToCurtainButton, nudge } from "./nudge.js";
import { parse, patch } from "./patch.js";
import { cancelPresses } from "./pointer.js";
import { play } from "./sound.js";
import { announce, forget, stopSpeaking } from "./speech.js";

const DOUBLE_TAP_MS = 450;
const [LONG_BACKLOG, LONGEST_BACKLOG] = [10, 16];
const HURRY_LASTS_MS = 1500;
const ACTIONS = "[data-move], [data-same-move], [data-post]";

export const stage = document.getElementById("stage");

const backlog = [];
let showing = null;
let acting = false;
let asked = "";
let advice = null;
let isWithheld = false;
let calming;
let hurryingTap = null;
/** @type {(control: HTMLElement) => void | Promise<void>} */
let handle = () => {};

const question = () => stage.querySelector("h1")?.textContent.trim() ?? "";
const position = ({ dataset } = stage) => `${dataset.game} ${dataset.eventCount} ${dataset.viewer}`;
const eventsOf = (element) => JSON.parse(element.dataset.events ?? "[]");

/** While something is shown or sent, no action can start. The controls keep their focus. */
function lock() {
  const busy = Boolean(showing) || acting;
  document.body.classList.toggle("busy", busy);
  for (const control of stage.querySelectorAll(`${ACTIONS}, [data-fan-out]`)) {
    if (busy) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

/**
 * Show a newer drawing of the stage, after those that are waiting. Resolves when all have been shown.
 * @param {string} html
 */
export function show(html) {
  backlog.push(parse(html));
  clearTimeout(calming);
  showing ??= Promise.resolve().then(drain);
  return showing;
}

async function drain() {
  try {
    while (backlog.length) {
      if (document.hidden || backlog.length > LONGEST_BACKLOG) backlog.splice(0, backlog.length - 1);
      if (backlog.length > LONG_BACKLOG) hurry();
      await present(backlog.shift());
      // A child who taps again and again to hurry must not make a move by it.
      if (!backlog.length) await hurryingTap;
    }
  } finally {
    showing = null;
    document.body.classList.remove("acting-out");
    caption(null);
    lock();
  }
  if (stage.querySelector("[data-move], [data-first]")) slowDown();
  else calming = setTimeout(slowDown, HURRY_LASTS_MS);
  stage.dispatchEvent(new Event("shown"));
  ask();
  showAdvice();
}

/** @param {HTMLElement} fresh */
async function present(fresh) {
  const sameGame = fresh.dataset.game === stage.dataset.game;
  if (Number(fresh.dataset.version) < Number(stage.dataset.version)) return;
  if (isWithheld && "lifted" in fresh.dataset) return;
  isWithheld = false;
  const seen = sameGame ? Number(stage.dataset.eventCount) : 0;
  const known = seen - Number(fresh.dataset.firstEvent);
  // A device that missed more than the drawing tells of jumps to the present.
  const events = known >= 0 ? eventsOf(fresh).slice(known) : [];
  if (fresh.dataset.viewer !== stage.dataset.viewer) forgetSecrets();
  if (events.length) document.body.classList.add("acting-out");
  const isNewPosition = position(fresh) !== position();
  // A finger that is still down was answering the old question.
  if (isNewPosition) cancelPresses(stage);
  await actOut(events, isNewPosition ? clearDragged() : null, () => {
    const focused = stage.contains(document.activeElement);
    patch(stage, fresh);
    if (!stage.querySelector("[data-finale]")) endFinale();
    lock();
    if (focused && !stage.contains(document.activeElement)) stage.querySelector("h1")?.focus();
  });
}

function forgetSecrets() {
  forget();
  for (const secret of document.querySelectorAll("[data-secret]")) {
    secret.replaceChildren();
    secret.closest("dialog")?.close();
  }
}

/** Take all cards off the page at once, and show no lifted hand again until a drawing without one has come. */
export function withhold() {
  isWithheld = true;
  asked = "";
  advice = null;
  caption(null);
  forgetSecrets();
  cancelPresses(stage);
  clearDragged();
  for (const part of [stage, document.getElementById("overlays")]) part.replaceChildren();
}

export const mustDropCurtain = () => isWithheld;

/** Put a new question to the player: by the event `asked`, by a chime, and by moving the keyboard's focus to it. */
function ask() {
  const now = `${position()} ${question()}`;
  if (now === asked) return;
  asked = now;
  stage.dispatchEvent(new Event("asked"));
  const first = stage.querySelector("[data-move]:not(.quiet), [data-first]");
  if (!first) return;
  const news = stage.querySelector("[data-recap]")?.dataset.recap ?? "";
  announce(`${news} ${question()}`.trim());
  if (stage.dataset.chime) play("turn");
  const focused = document.activeElement;
  if (focused === document.body || (stage.contains(focused) && !focused.matches("[data-move], input"))) {
    first.focus({ preventScroll: true });
  }
}

/**
 * Point at a move, with a reason in place of the question. Both stay for as long as that question does.
 * @param {string} move
 * @param {string} reason
 * @param {number} version
 */
export async function advise(move, reason, version) {
  await showing;
  if (version !== Number(stage.dataset.version)) return;
  advice = { move, reason, position: position() };
  showAdvice()?.focus();
  announce(reason);
  narrateHint(reason);
}

function showAdvice() {
  const control = advice?.position === position() && stage.querySelector(`[data-move="${advice.move}"]`);
  if (!control) return null;
  control.classList.add("hinted");
  caption({ text: advice.reason, advice: true });
  return control;
}

/**
 * `handler(control)` is called for each tap on a move or an action, and never while it is still running.
 * @param {(control: HTMLElement) => void | Promise<void>} handler
 */
export function onAction(handler) {
  handle = handler;
}

stage.addEventListener("click", async ({ target, detail }) => {
  if (target.closest("[data-speak]")) return nudge();
  const control = target.closest(`${ACTIONS}, [data-fan-out]`);
  if (!control || showing || acting) return;
  if (control.dataset.fanOut) return fanOut(control, DOUBLE_TAP_MS);
  acting = true;
  lock();
  stopSpeaking();
  advice = null;
  caption(null);
  play("tap");
  control.classList.add("chosen");
  try {
    // The second tap of a double tap must not land on the next question. A key has no such trouble.
    await Promise.all([handle(control), detail ? pause(DOUBLE_TAP_MS) : null]);
  } finally {
    control.classList.remove("chosen");
    returnPlayed();
    acting = false;
    lock();
  }
});

/**
 * A touch that makes no move hurries what is being shown, or else shows what can be tapped.
 * @param {MouseEvent} event
 */
function answerOtherTouch({ type, target, clientX, clientY }) {
  const isOnControl = target.closest("a, input, button:not([aria-disabled])");
  if (acting || (type === "click" && isOnControl) || target.closest(".finale")) return;
  if (showing) {
    hurry();
    hurryingTap = pause(DOUBLE_TAP_MS);
    return;
  }
  nudge();
  leadToCurtainButton(clientX, clientY);
  // The scenery has sounds of its own, and so has a card that floats home.
  if (type === "click" && target.closest(".slot, .drapes, .prompt")) play("nudge");
}

// The listeners capture, so that the tap which makes a move does not hurry it too.
for (const type of /** @type {const} */ (["click", "miss"])) {
  document.querySelector(".game-layout").addEventListener(type, answerOtherTouch, { capture: true });
}

document.addEventListener("keydown", (event) => {
  if (event.target.closest("dialog, input, select, .finale") || event.altKey || event.metaKey || event.ctrlKey) return;
  if (event.key === "Escape" && showing) hurry();
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  goRound(event, stage.querySelectorAll("[data-move], [data-first]"));
});

/** Start with the deal, if nothing has happened since; otherwise with the question. */
export function begin() {
  const events = stage.dataset.opening ? eventsOf(stage) : [];
  showing = actOut(events, null, () => {}).then(drain);
  lock();
}
