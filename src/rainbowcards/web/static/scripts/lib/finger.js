// The hand that points at what can be tapped.

const STOP_MS = 900;
const finger = document.querySelector("template#finger").content.firstElementChild;
let moving;

/**
 * Point at each control in turn, from the last, and rest on the first. The stage's next drawing takes the hand away.
 * @param {Element[]} controls
 */
export function pointAt(controls) {
  clearTimeout(moving);
  // The hand is inside the control, so it goes wherever that goes.
  controls.at(-1)?.append(finger);
  if (controls.length > 1) moving = setTimeout(() => finger.isConnected && pointAt(controls.slice(0, -1)), STOP_MS);
}
