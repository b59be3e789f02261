// When a stage speaks. What it may say is decided in `pages/stage/voice.py`, and comes in the stage's data.

import { pointAt } from "./finger.js";
import { react } from "./robots.js";
import { changeSettings, settings } from "./settings.js";
import { speak } from "./speech.js";

const IDLE_MS = 10_000;
const LONGEST_SPEECH_MS = 30_000;
const MOST_POINTED_AT = 3;
const CHOICES = "[data-move]:not(.quiet, .any-card), .curtain, [data-fan-out]:has(.finger)";

const stage = document.getElementById("stage");
const speechSwitch = document.querySelector("[data-speech]");
/** The beginnings and ends of games that this page has marked. */
const marked = new Set();
let reminder;
let isReminderDue = false;
let wasReminded = false;
/** @type {string | null} */
let hint = null;

export const saysEverything = () => settings.speech && !settings.silent;
const isSpokenTo = () => settings.speech || (settings.narration && "listening" in stage.dataset);
const choices = () => [...stage.querySelectorAll(hint ? ".hinted" : CHOICES)];
const hasListeners = () => Number(stage.dataset.listeners) > 0;
const isSpeechOn = () => Boolean(settings.speech || (settings.narration && hasListeners()));

/**
 * Say something after what is being said, if the player at the screen is spoken to.
 * @param {string} text
 * @param {number} [pitch]
 */
export const narrate = async (text, pitch) =>
  isSpokenTo() && speak(text, { pitch, queued: true, longest: LONGEST_SPEECH_MS });

/**
 * Only a device that says everything waits for the words.
 * @param {import("./animation.js").GameEvent} event
 */
export function narrateEvent({ said, toListener }) {
  if (settings.speech) return said && speak(said);
  if (toListener) narrate(toListener);
}

/** The question, or the hint if one has been given. */
function prompt() {
  if (!hint) return stage.dataset.aloud;
  return "namesCards" in stage.dataset ? hint : document.getElementById("hint-aloud").textContent;
}

/** @param {string} reason */
export function narrateHint(reason) {
  hint = reason;
  if (isSpokenTo()) speak(prompt());
}

/** The robots' greeting and the story, or the robots' farewell. */
function markBeginningOrEnd() {
  const { game, robots, story } = stage.dataset;
  const moment = `${game} ${stage.classList.contains("playing")}`;
  if (marked.has(moment)) return;
  marked.add(moment);
  /** @type {import("./robots.js").Reaction[]} */
  const reactions = JSON.parse(robots ?? "[]");
  react(reactions, 0);
  if (reactions[0]?.words) narrate(reactions[0].words, reactions[0].pitch);
  if (story) narrate(story);
}

function remind() {
  // The end of the speech, a touch or coming back to the page starts the idle time again.
  if (document.hidden || window.speechSynthesis?.speaking || document.querySelector("dialog[open], .busy")) return;
  isReminderDue = false;
  wasReminded = true;
  pointAt(choices().slice(0, MOST_POINTED_AT));
  narrate(prompt());
}

function restartIdleTime() {
  clearTimeout(reminder);
  if (isReminderDue) reminder = setTimeout(remind, IDLE_MS);
}

stage.addEventListener("asked", () => {
  hint = null;
  wasReminded = false;
  const isAsked = Boolean(stage.querySelector("[data-move], .curtain"));
  isReminderDue = isAsked && "listening" in stage.dataset;
  restartIdleTime();
  markBeginningOrEnd();
  if (isAsked || stage.querySelector(".result")) narrate(stage.dataset.aloud).then((said) => said && restartIdleTime());
});
// A drawing takes the hand away. It comes back if, once the stage has had its say, the question is still the same.
stage.addEventListener("shown", () => queueMicrotask(() => wasReminded && pointAt(choices().slice(0, 1))));
for (const type of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(type, restartIdleTime, true);

stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-speak]")) speak(prompt(), { despiteMute: true });
});

// The one switch stands for this table. Where somebody does not read it speaks to them, and elsewhere to everyone.
speechSwitch.addEventListener("click", () => {
  const on = !isSpeechOn();
  changeSettings(
    hasListeners() ? { narration: on, speech: false } : { speech: on, narration: on || settings.narration },
  );
});
const showSpeechSwitch = () => speechSwitch.setAttribute("aria-checked", String(isSpeechOn()));
addEventListener("settings", showSpeechSwitch);
stage.addEventListener("shown", showSpeechSwitch);
showSpeechSwitch();
