// Speaking aloud, and to screen readers.

import { toast } from "./api.js";
import { language, settings } from "./settings.js";
import { bestVoice } from "./voices.js";

const LONGEST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 12;
const VOICES_LOAD_MS = 1000;
const ASKS_FOR_SPEECH = '[data-speak], [data-say], [data-read], [data-speech][aria-checked="true"]';
/** What could not be said yet. @type {Parameters<typeof speak> | null} */
let refused = null;
let hasSpoken = false;

const voice = () => bestVoice(window.speechSynthesis?.getVoices() ?? [], language, navigator.languages);

/**
 * Resolves once it is over, to whether it was said. Without a voice for the language, it says nothing.
 * It cuts short what is being said, unless it is `queued`. A control that asks for speech gets it `despiteMute`.
 * @param {string} text
 * @param {{longest?: number, pitch?: number, queued?: boolean, despiteMute?: boolean}} [how]
 * @returns {Promise<boolean>}
 */
export function speak(text, how = {}) {
  const { longest = LONGEST_MS, pitch = 1, queued, despiteMute } = how;
  if (!text || (settings.silent && !despiteMute)) return Promise.resolve(false);
  const chosen = voice();
  // Safari gives no error when it will not speak, so until something has been heard, everything counts as refused.
  refused = chosen && hasSpoken ? null : [text, how];
  if (!chosen) return Promise.resolve(false);
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.95, pitch });
    utterance.onstart = () => {
      [hasSpoken, refused] = [true, null];
    };
    utterance.onend = () => {
      [hasSpoken, refused] = [true, null];
      resolve(true);
    };
    utterance.onerror = ({ error }) => {
      if (!["not-allowed", "canceled", "interrupted"].includes(error)) refused = null;
      resolve(false);
    };
    if (!queued) speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
    setTimeout(resolve, longest, true);
  });
}

export function stopSpeaking() {
  refused = null;
  window.speechSynthesis?.cancel();
}

addEventListener("settings", () => settings.silent && stopSpeaking());

// After a reload the voices come late, and a browser may not speak until it is asked to during a tap.
const tryAgain = () => refused && speak(refused[0], { ...refused[1], queued: false });
window.speechSynthesis?.addEventListener("voiceschanged", tryAgain);
for (const type of ["click", "touchend"]) addEventListener(type, tryAgain, { capture: true });

// Whoever asks for speech and gets none is told why.
addEventListener("click", ({ target }) => {
  if (!target.closest(ASKS_FOR_SPEECH)) return;
  setTimeout(() => voice() || toast(document.getElementById("toast").dataset.noVoice), VOICES_LOAD_MS);
});

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

/** Forget what was said, which may name the cards of a hand that is now hidden. */
export function forget() {
  stopSpeaking();
  document.getElementById("announcer").replaceChildren();
}
