// Reading the rules aloud, a sentence at a time: one part on request, or all of them to a player who does not read.

import "./base.js";
import { settings, stored } from "../lib/settings.js";
import { speak, stopSpeaking } from "../lib/speech.js";

const LONGEST_SENTENCE_MS = 30000;
let reading = null;

/**
 * Read these panels, one after another. Resolves to true if the browser would not speak.
 * @param {HTMLElement[]} panels
 */
async function read(panels) {
  const mine = Symbol();
  reading = mine;
  for (const panel of panels) {
    const button = panel.querySelector("[data-read]");
    button?.setAttribute("aria-pressed", "true");
    if (panels.length > 1 && button) panel.scrollIntoView({ block: "nearest" });
    for (const part of panel.querySelectorAll("[data-aloud]:not(details:not([open]) *)")) {
      part.classList.add("spoken");
      for (const sentence of part.textContent.match(/[^.!?]+[.!?]*/g)) {
        const isSaid = await speak(sentence.trim(), { longest: LONGEST_SENTENCE_MS, despiteMute: true });
        if (reading !== mine) return false;
        if (!isSaid) {
          stop();
          return true;
        }
      }
      part.classList.remove("spoken");
    }
    button?.setAttribute("aria-pressed", "false");
  }
  stop();
  return false;
}

function stop() {
  reading = null;
  stopSpeaking();
  for (const part of document.querySelectorAll(".spoken")) part.classList.remove("spoken");
  for (const button of document.querySelectorAll("[data-read]")) button.setAttribute("aria-pressed", "false");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-read]");
  if (!button) return;
  const wasReading = button.getAttribute("aria-pressed") === "true";
  stop();
  if (!wasReading) read([button.closest("section")]);
});
addEventListener("pagehide", stop);

/** A browser may not speak until the page has had a tap. */
async function readAll() {
  const panels = [...document.querySelectorAll("main .panel")];
  if (!(await read(panels))) return;
  addEventListener("click", ({ target }) => reading || target.closest("a, button") || read(panels), { once: true });
}

if (settings.narration && !settings.silent && stored("listener")) {
  // The voices can come after the page.
  if (window.speechSynthesis?.getVoices().length) readAll();
  else window.speechSynthesis?.addEventListener("voiceschanged", readAll, { once: true });
}
