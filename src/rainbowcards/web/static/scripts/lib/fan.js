// A blind pick: a hand is fanned out face down, and a tap on any card makes the same move. The server deals the luck.

import { narrate } from "./narration.js";
import { stopSpeaking } from "./speech.js";

const dialog = document.querySelector("dialog#fan");
const cards = dialog.querySelector(".fanned");
const back = dialog.querySelector("template").content.querySelector("button");
let move = "";

const controlOf = () => document.querySelector(`#stage [data-move="${move}"]`);

/**
 * For `deafMs` no card can be picked, so that a double tap on the player picks none.
 * @param {HTMLElement} opener
 * @param {number} deafMs
 */
export function fanOut(opener, deafMs) {
  move = opener.dataset.fanOut;
  const size = Number(opener.dataset.size);
  const backs = Array.from({ length: size }, (_, index) => {
    const card = back.cloneNode(true);
    card.setAttribute("aria-label", card.dataset.label.replace("#", String(index + 1)));
    card.setAttribute("aria-disabled", "true");
    card.style.setProperty("--from-middle", String(index - (size - 1) / 2));
    return card;
  });
  cards.replaceChildren(...backs);
  const title = dialog.querySelector("h2");
  dialog.querySelector(".face")?.remove();
  title.before(opener.parentElement.querySelector(".face").cloneNode(true));
  dialog.showModal();
  backs[0].focus();
  stopSpeaking();
  narrate(title.textContent);
  setTimeout(() => {
    for (const card of backs) card.removeAttribute("aria-disabled");
  }, deafMs);
}

cards.addEventListener("click", ({ target, detail }) => {
  if (!target.closest("button:not([aria-disabled])")) return;
  dialog.close();
  controlOf()?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
});

document.getElementById("stage").addEventListener("shown", () => controlOf() || dialog.close());
