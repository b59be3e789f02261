// Speaking aloud, and to screen readers.

import { toast } from "./api.js";
import { language, settings } from "./settings.js";
import { bestVoice } from "./voices.js";

const LONGEST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 12;
const VOICES_LOAD_MS = 1000;
const ASKS_FOR_SPEECH = '[data-speak], [data-say], [data-read], [data-setting="speech"]';
let refused = "";

const voice = () => bestVoice(window.speechSynthesis?.getVoices() ?? [], language, navigator.languages);

/** Whether the player at the stage does not read, and is spoken to. */
export const isNarrated = () => settings.narration && "aloud" in (document.getElementById("stage")?.dataset ?? {});

/**
 * Resolves once it is over, to whether it was said. Without a voice for the language, it says nothing.
 * @param {string} text
 */
export function speak(text, longest = LONGEST_MS) {
  const chosen = voice();
  refused = chosen ? "" : text;
  if (!chosen || !text) return Promise.resolve(false);
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.95, onend: () => resolve(true) });
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") refused = text;
      resolve(false);
    };
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
    setTimeout(resolve, longest, true);
  });
}

export function stopSpeaking() {
  refused = "";
  window.speechSynthesis?.cancel();
}

// After a reload the voices come late, and a browser may not speak until it has had a tap.
const tryAgain = () => refused && speak(refused);
window.speechSynthesis?.addEventListener("voiceschanged", tryAgain);
addEventListener("click", tryAgain, { capture: true });

// Whoever asks for speech and gets none is told why.
addEventListener("click", ({ target }) => {
  const control = target.closest(ASKS_FOR_SPEECH);
  if (!control || (control.dataset.setting && !settings.speech)) return;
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
