// Speaking aloud, and to screen readers.

const LONGEST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 12;
let refused = "";

function voice() {
  const language = document.documentElement.lang;
  const voices = window.speechSynthesis?.getVoices().filter(({ lang }) => lang.toLowerCase().startsWith(language));
  // Any other voice would send the words, and the players' names, to its maker's server.
  return voices?.find(({ localService }) => localService);
}

/** Resolves once it is said. Without a voice for the language, it says nothing. */
export function speak(text, longest = LONGEST_MS) {
  const chosen = voice();
  refused = chosen ? "" : text;
  if (!chosen || !text) return Promise.resolve();
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.95, onend: resolve });
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") refused = text;
      resolve();
    };
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
    setTimeout(resolve, longest);
  });
}

export function hush() {
  refused = "";
  window.speechSynthesis?.cancel();
}

// After a reload the voices come late, and a browser may not speak until it has had a tap.
const tryAgain = () => refused && speak(refused);
window.speechSynthesis?.addEventListener("voiceschanged", tryAgain);
addEventListener("click", tryAgain, { capture: true });

export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

/** Forget what was said, which may name the cards of a hand that is now hidden. */
export function forget() {
  hush();
  document.getElementById("announcer").replaceChildren();
}
