// Reading a part of the rules aloud, a sentence at a time.

import { stopSpeaking, speak } from "./speech.js";

const LONGEST_SENTENCE_MS = 30000;
let reading = null;

async function read(button) {
  const mine = Symbol();
  reading = mine;
  button.setAttribute("aria-pressed", true);
  for (const part of button.closest("section").querySelectorAll("[data-aloud]:not(details:not([open]) *)")) {
    part.classList.add("spoken");
    for (const sentence of part.textContent.match(/[^.!?]+[.!?]*/g)) {
      await speak(sentence.trim(), LONGEST_SENTENCE_MS);
      if (reading !== mine) return;
    }
    part.classList.remove("spoken");
  }
  stop();
}

function stop() {
  reading = null;
  stopSpeaking();
  for (const part of document.querySelectorAll(".spoken")) part.classList.remove("spoken");
  for (const button of document.querySelectorAll("[data-read]")) button.setAttribute("aria-pressed", false);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-read]");
  if (!button) return;
  const wasReading = button.getAttribute("aria-pressed") === "true";
  stop();
  if (!wasReading) read(button);
});
addEventListener("pagehide", stop);
