// Whatever has `data-sound` answers a touch, on any page: it plays that sound, and moves as its `data-wiggle` says.
// With `data-called` it also says its name.

import { settings } from "./settings.js";
import { play } from "./sound.js";
import { speak } from "./speech.js";

const WIGGLE_MS = 650;
const CONTROLS = "a, button:not([aria-disabled]), input, label, dialog";
/** @type {Record<string, PropertyIndexedKeyframes>} */
const WIGGLES = {
  sway: { rotate: ["0deg", "-12deg", "10deg", "-6deg", "3deg", "0deg"], scale: [1, 1.12, 1.12, 1.06, 1] },
  squash: { scale: ["1 1", "1.16 0.82", "0.9 1.14", "1.06 0.95", "0.98 1.02", "1 1"] },
  hop: { translate: ["0 0", "0 -35%", "0 0", "0 -14%", "0 0"], scale: ["1.1 0.9", "0.95 1.08", "1.08 0.92", "1", "1"] },
  bob: { translate: ["0 0", "0 -16%", "0 0", "0 -10%", "0 0"] },
  swim: { translate: ["0 0", "22% -12%", "36% 6%", "16% 12%", "0 0"], rotate: ["0deg", "-14deg", "12deg", "0deg"] },
  spin: { rotate: ["0deg", "200deg", "360deg"], scale: [1, 1.25, 1] },
  swell: { scale: [1, 1.07, 0.98, 1.02, 1], opacity: [1, 0.7, 1, 1, 1] },
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {string} [how] One of `WIGGLES`.
 */
export function wiggle(element, how = "sway") {
  for (const earlier of element.getAnimations()) if (earlier.id === "wiggle") earlier.cancel();
  const frames = reducedMotion.matches ? { opacity: [1, 0.6, 1] } : WIGGLES[how];
  element.animate({ ...frames, easing: "ease-in-out" }, { duration: WIGGLE_MS, id: "wiggle" });
}

function ripple(x, y) {
  const ring = Object.assign(document.createElement("span"), { className: "ripple" });
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ring);
  const frames = { opacity: [1, 0], scale: reducedMotion.matches ? [0.6, 0.6] : [0.2, 1] };
  ring.animate(frames, { duration: WIGGLE_MS, easing: "ease-out" }).onfinish = () => ring.remove();
}

/** What is seen at a point. The scenery lies behind the page's boxes, so those with no background are looked through. */
function answeringAt(x, y) {
  for (const element of document.elementsFromPoint(x, y)) {
    const answering = element.closest("[data-sound]");
    if (answering) return answering;
    const isOpaque = element !== document.body && getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";
    if (isOpaque || element.closest(CONTROLS)) return null;
  }
  return null;
}

/** @param {HTMLElement | SVGElement} element */
function answer(element, x, y) {
  const { sound, wiggle: how, called } = element.dataset;
  play(sound);
  if (how === "ripple") ripple(x, y);
  else wiggle(element, how);
  if (called && settings.narration) speak(called);
}

document.addEventListener("press", (event) => {
  const { x, y } = /** @type {CustomEvent} */ (event).detail;
  const element = answeringAt(x, y);
  if (element) answer(element, x, y);
});

// A control that has a sound of its own answers the keyboard too.
addEventListener("keydown", ({ key, repeat, target }) => {
  if (!repeat && (key === "Enter" || key === " ") && target.matches("[data-sound]")) answer(target, 0, 0);
});
