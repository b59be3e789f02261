// What the table does after a touch that made no move: it shows what can be tapped.

import { shiftBy } from "./facing.js";
import { pointAt } from "./finger.js";

const CHOICES = ":is([data-move], [data-same-move]):not(.quiet, .any-card), [data-fan-out], [data-first]";
const [NUDGE_MS, STAGGER_MS, POINTING_MS] = [450, 45, 650];
const HOP = { transform: ["none", "translateY(-9px) rotate(2.5deg)", "translateY(-3px) rotate(-2deg)", "none"] };
const GLOW = { filter: ["none", "brightness(1.2)", "none"] };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const stage = document.getElementById("stage");

/** With nothing to tap, it is the player whom everyone waits for who is nudged. */
export function nudge() {
  const found = [".hinted", CHOICES, ".seat.moving"].map((selector) => stage.querySelectorAll(selector));
  for (const [index, control] of found.find(({ length }) => length)?.entries() ?? []) {
    const part = control.matches(".cover") ? control.parentElement : control;
    if (part.getAnimations().some(({ id }) => id === "nudge")) continue;
    // A button as wide as the screen would swing far at its ends.
    const frames = reducedMotion.matches || part.matches(".curtain") ? GLOW : HOP;
    part.animate(frames, { id: "nudge", duration: NUDGE_MS, delay: index * STAGGER_MS, easing: "ease-in-out" });
  }
}

/**
 * If the curtain is down, the pointing hand goes from this point to the button that lifts it.
 * @param {number} x
 * @param {number} y
 */
export function leadToCurtainButton(x, y) {
  const button = stage.querySelector(".curtain");
  if (!button) return;
  pointAt([button]);
  if (reducedMotion.matches) return;
  const hand = button.querySelector(".finger");
  const { left, top, width, height } = hand.getBoundingClientRect();
  const start = shiftBy(x - left - width / 2, y - top - height / 2);
  hand.animate({ transform: [`${start} scale(2)`, "none"] }, { duration: POINTING_MS, easing: "ease-in-out" });
}
