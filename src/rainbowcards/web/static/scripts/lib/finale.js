// The winner's treat: cards are laid in order, each on its place. It decides nothing, and the server never hears of it.

import { play } from "./sound.js";

const OPEN_MS = 1800;
/** @type {HTMLElement | null} */
let finale = null;

export function endFinale() {
  if (finale?.contains(document.activeElement)) document.querySelector("#stage [data-first]")?.focus();
  finale?.remove();
  finale = null;
}

/**
 * Lay the board's template, if it has one, over the board. Returns what it asks, to be spoken.
 * @param {HTMLTemplateElement | null} template
 */
export function startFinale(template) {
  if (!template || finale) return "";
  finale = template.content.querySelector("*").cloneNode(true);
  finale.addEventListener("click", ({ target }) => {
    if (target.closest("[data-skip]")) endFinale();
    else if (target.closest("[data-lay]")) lay(target.closest("button[data-lay]"));
  });
  markNext();
  document.getElementById("stage").after(finale);
  return finale.querySelector("h2").textContent;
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
    card.animate({ rotate: ["0deg", "8deg", "-8deg", "5deg", "0deg"] }, 400);
    return;
  }
  place.removeAttribute("aria-current");
  place.classList.add("laid");
  place.firstElementChild.replaceWith(card.firstElementChild);
  card.disabled = true;
  (finale.querySelector("[data-lay]:enabled") ?? finale.querySelector("[data-skip]")).focus();
  if (markNext()) return play("turn");
  play("treasure");
  finale.classList.add("done");
  const finished = finale;
  setTimeout(() => finale === finished && endFinale(), OPEN_MS);
}
