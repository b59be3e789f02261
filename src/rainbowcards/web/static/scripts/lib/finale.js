// The winner's treat: cards are laid in order, each on its place. It decides nothing, and the server never hears of it.

import { clearDragged, returnPlayed } from "./drag.js";
import { narrate } from "./narration.js";
import { store, stored } from "./settings.js";
import { play } from "./sound.js";
import { wiggle } from "./wiggle.js";

const OPEN_MS = 2600;
const FINALES_REMEMBERED = 20;

/** @type {HTMLElement | null} */
let finale = null;
/** The treasures that were opened or skipped. Any other comes back after a reload. */
let finished = stored("finales") ?? [];

export function endFinale() {
  const hadFocus = finale?.contains(document.activeElement);
  finale?.remove();
  finale = null;
  if (hadFocus) document.querySelector("#stage .result .go")?.focus();
}

/**
 * Lay the board's template, if it has one, over the board.
 * @param {string} [game] What tells this game from all others. With none, as in a lesson, it is offered every time.
 */
export function startFinale(game) {
  const template = document.querySelector("#stage template[data-finale]");
  if (!template || finale || finished.includes(game)) return;
  finale = template.content.querySelector("*").cloneNode(true);
  finale.addEventListener("click", ({ target }) => {
    const [card, skip] = [target.closest("button[data-lay]:enabled"), target.closest("[data-skip]")];
    if (card) lay(card);
    if (game && (skip || finale.classList.contains("done"))) remember(game);
    if (skip) endFinale();
  });
  finale.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  markNext();
  document.getElementById("stage").after(finale);
  // The key that won the game may be pressed once more, and must not start the next one.
  finale.querySelector("[data-lay]").focus({ preventScroll: true });
  narrate(finale.querySelector("h2").textContent.trim());
}

function remember(game) {
  finished = [game, ...(stored("finales") ?? finished)].slice(0, FINALES_REMEMBERED);
  store("finales", finished);
}

function markNext() {
  const next = finale.querySelector("[data-place]:not(.laid)");
  next?.setAttribute("aria-current", "step");
  return next;
}

/** @param {HTMLButtonElement} card */
function lay(card) {
  const place = finale.querySelectorAll("[data-place]")[Number(card.dataset.lay)];
  if (!place.hasAttribute("aria-current")) {
    returnPlayed();
    play("wrong");
    wiggle(card);
    wiggle(finale.querySelector("[aria-current]"), "hop");
    return;
  }
  clearDragged();
  place.removeAttribute("aria-current");
  place.classList.add("laid");
  place.firstElementChild.replaceWith(card.firstElementChild);
  card.disabled = true;
  (finale.querySelector("[data-lay]:enabled") ?? finale.querySelector("h2")).focus();
  play(place.dataset.place);
  wiggle(place, "squash");
  if (markNext()) return;
  finale.classList.add("done");
  const opened = finale;
  setTimeout(() => finale === opened && endFinale(), OPEN_MS);
}
