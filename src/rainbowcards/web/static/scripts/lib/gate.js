// The grown-ups' gate. A control with `data-grown-up` works only after four numbers, shown in words, have been tapped.

import { store, stored } from "./settings.js";

const DIGITS = 4;
const OPEN_MS = 120_000;

const gate = document.querySelector("dialog#gate");
const words = JSON.parse(gate.dataset.words);
const typedBox = gate.querySelector("output");

let wanted = "";
let typed = "";
let waiting = null;
let openUntil = stored("grown-up-until", "sessionStorage") ?? 0;

function setOpenUntil(time) {
  openUntil = time;
  store("grown-up-until", time, "sessionStorage");
}

function ask() {
  wanted = [...crypto.getRandomValues(new Uint32Array(DIGITS))].map((number) => (number % 9) + 1).join("");
  gate.querySelector("[data-numbers]").textContent = [...wanted].map((digit) => words[Number(digit) - 1]).join(" · ");
  showTyped("");
}

function showTyped(digits) {
  typed = digits;
  typedBox.textContent = typed.padEnd(DIGITS, "–");
}

/** A wrong answer shows only at its end, and brings other numbers, so that trying one key after another is no use. */
function type(digit) {
  showTyped(typed + digit);
  if (typed.length < DIGITS) return;
  const isRight = typed === wanted;
  gate.querySelector(".fault").hidden = isRight;
  if (!isRight) return ask();
  setOpenUntil(Date.now() + OPEN_MS);
  gate.close();
  waiting.click();
}

document.addEventListener(
  "click",
  (event) => {
    // Once play goes on, the device is a child's again.
    if (event.target.closest("[data-move], [data-play]")) setOpenUntil(0);
    const control = event.target.closest("[data-grown-up]");
    if (!control || Date.now() < openUntil) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting = control;
    gate.querySelector(".fault").hidden = true;
    ask();
    gate.showModal();
  },
  { capture: true },
);

gate.addEventListener("click", ({ target }) => target.dataset.digit && type(target.dataset.digit));
gate.addEventListener("keydown", ({ key }) => /^[1-9]$/.test(key) && type(key));
