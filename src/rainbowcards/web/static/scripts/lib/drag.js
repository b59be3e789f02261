// A card follows the finger or the mouse. Let go on a `[data-drop]` that lists its move's verb, it is clicked. Let go
// elsewhere, it floats home. What moves is a copy above the page, which a patch cannot disturb.

import { isWithin, onDrag } from "./pointer.js";
import { play } from "./sound.js";

/**
 * @typedef {object} Drag
 * @property {import("./pointer.js").Press} press
 * @property {HTMLElement} copy
 * @property {DOMRect} home
 * @property {Animation | null} fading Makes the card that stays behind faint.
 * @property {Element[]} drops Those that take this card.
 * @property {Element} [over] The one that it is over.
 */

const CARDS = ".slot, .choice, .pile > .cover, [data-lay]";
const REACH_PX = 24;
const FLOAT_MS = 320;
const MOST_TILT_DEGREES = 9;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Drag>} Those with a copy on the page: held, floating home, or played and waiting for the answer. */
const drags = new Set();
/** @type {Drag | null} */
let played = null;

const moveOf = ({ dataset }) => dataset.move ?? dataset.sameMove ?? (dataset.lay && "lay");
const canBePlayed = (control) => Boolean(moveOf(control)) && !control.hasAttribute("aria-disabled");

function dropsFor(control) {
  if (!canBePlayed(control)) return [];
  return [...document.querySelectorAll(`[data-drop~="${moveOf(control).split(" ")[0]}"]`)];
}

/** @param {import("./pointer.js").Press} press */
function start(press) {
  const { control } = press;
  if (!control?.matches(CARDS) || played?.press.control === control) return null;
  // The latest finger gets the card, from another finger or on its way home.
  for (const earlier of drags) if (earlier.press.control === control) cancel(earlier);
  const picture = control.closest(".pile, button:not(.cover)").querySelector(".card");
  if (!picture) return null;
  const [copy, home] = [document.createElement("div"), press.box];
  copy.className = "dragged";
  Object.assign(copy.style, { left: `${home.left}px`, top: `${home.top}px`, width: `${home.width}px` });
  copy.append(picture.cloneNode(true));
  document.getElementById("overlays").append(copy);
  // A deck shows another back beneath.
  const faint = picture.closest(".deck") ? null : (picture.closest("button") ?? picture);
  const fading = faint?.animate({ opacity: [0.3, 0.3] }, { fill: "forwards" });
  const drag = { press, copy, home, fading, drops: [] };
  drags.add(drag);
  play("lift");
  return { move: (x, y) => move(drag, x, y), end: (isTap) => end(drag, isTap), cancel: () => cancel(drag) };
}

/** A card is over a drop if the finger is, or its own middle. A drop may lie round its home, so it must leave that. */
function move(drag, x, y) {
  if (!drags.has(drag)) return;
  const { press, copy, home } = drag;
  // A card may be picked up before its question has come.
  const drops = dropsFor(press.control);
  const [across, down] = [x - press.x, y - press.y];
  const middle = [home.left + home.width / 2 + across, home.top + home.height / 2 + down];
  const reaches = (box) => isWithin(box, x, y, REACH_PX) || isWithin(box, middle[0], middle[1], 0);
  const isAway = press.hasLeft && !isWithin(home, x, y, 0);
  drag.over = isAway ? drops.find((drop) => reaches(drop.getBoundingClientRect())) : undefined;
  copy.style.translate = `${across}px ${down}px`;
  copy.style.rotate = `${MOST_TILT_DEGREES * Math.tanh(across / 300)}deg`;
  copy.classList.toggle("over", Boolean(drag.over));
  unmarkDrops(drag);
  drag.drops = drops;
  for (const drop of drops) drop.classList.add("awaiting");
  drag.over?.classList.add("over");
}

/** Returns whether to click the card. */
function end(drag, isTap) {
  if (!drags.has(drag)) return false;
  const isPlayed = (isTap || Boolean(drag.over)) && canBePlayed(drag.press.control);
  unmarkDrops(drag);
  if (isPlayed) played = drag;
  else floatHome(drag);
  if (!isPlayed && !isTap) play("wrong");
  return isTap || isPlayed;
}

function cancel(drag) {
  unmarkDrops(drag);
  drag.copy.remove();
  drag.fading?.cancel();
  drags.delete(drag);
}

function unmarkDrops({ drops }) {
  for (const drop of drops.splice(0)) drop.classList.remove("awaiting", "over");
}

function floatHome(drag) {
  if (reducedMotion.matches) return cancel(drag);
  const home = { translate: "0px 0px", rotate: "0deg", scale: 1 };
  drag.copy.animate([home], { duration: FLOAT_MS, easing: "cubic-bezier(0.3, 0, 0.3, 1.15)", fill: "forwards" });
  setTimeout(cancel, FLOAT_MS, drag);
}

/** Take every copy off the page, as the cards are about to change. Returns where the one that was played lay, if any. */
export function clearDragged() {
  const box = played?.copy.getBoundingClientRect();
  played = null;
  drags.forEach(cancel);
  return box;
}

/** Call this when a move is over. If its card is still waiting, the move was refused or cancelled. */
export function returnPlayed() {
  if (played) floatHome(played);
  played = null;
}

onDrag(start);
