// Distances on the screen, for what lies on a table that may be turned to the far side.

const layout = document.querySelector(".game-layout");

/**
 * The transform that shifts a part of the table by so many pixels, as the screen counts them.
 * @param {number} across
 * @param {number} down
 */
export function shiftBy(across, down) {
  const sign = getComputedStyle(layout).rotate === "180deg" ? -1 : 1;
  return `translate(${sign * across}px, ${sign * down}px)`;
}
