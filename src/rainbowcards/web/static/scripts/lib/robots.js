// A robot's face pops up for a moment, to greet, wince or cheer. Nothing waits for it.

import { parse } from "./patch.js";
import { play } from "./sound.js";

/**
 * As `pages/stage/robots.py` sends it.
 * @typedef {{seat: number, face: string, sound: string, words?: string, pitch?: number}} Reaction
 */

const SHOWN_MS = 1500;
const ONE_AFTER_ANOTHER_MS = 550;
const [GROWTH, LEAST_SIZE] = [1.5, 64];

/** The face is shown above the page, where the next drawing of the stage does not cut it short. */
function popUp({ seat, face, sound }) {
  const usual = [...document.querySelectorAll(`#stage [data-portrait="${seat}"]`)].at(-1);
  if (!usual || document.hidden) return;
  const box = usual.getBoundingClientRect();
  // In the result the faces stand close, and a larger one would hide the winner's.
  const size = usual.closest(".result") ? box.width : Math.max(box.width * GROWTH, LEAST_SIZE);
  const within = (middle, room) => `${Math.max(2, Math.min(middle - size / 2, room - size - 2))}px`;
  const popped = Object.assign(document.createElement("div"), { className: "popped" });
  popped.append(parse(face));
  Object.assign(popped.style, {
    left: within(box.left + box.width / 2, innerWidth),
    top: within(box.top + box.height / 2, innerHeight),
    width: `${size}px`,
  });
  document.getElementById("overlays").append(popped);
  setTimeout(() => popped.remove(), SHOWN_MS);
  play(sound);
}

/**
 * @param {Reaction[]} reactions
 * @param {number} delay In milliseconds.
 */
export function react(reactions, delay) {
  for (const [index, each] of reactions.entries()) setTimeout(popUp, delay + index * ONE_AFTER_ANOTHER_MS, each);
}
