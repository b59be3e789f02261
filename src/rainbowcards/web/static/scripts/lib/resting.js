// Tells a resting hand from a slow tap. A fingertip that is squarely on a control may take as long as it likes. The more
// a touch looks like a palm, or like a thumb that holds the tablet, the sooner its `restsAt` comes.

/** @typedef {import("./pointer.js").Press} Press */

const [BRIEF_MS, LONG_MS] = [500, 2500];
const EDGE_PX = 24;
// Safari reports a fingertip as wider than other browsers do, so these are generous.
const [FINGER_PX, THUMB_PX, PALM_PX] = [56, 70, 100];
const FLAT_HAND = { fingers: 3, ms: 100, px: 200 };

const isAtEdge = ({ x, y }) => Math.min(x, y, innerWidth - x, innerHeight - y) < EDGE_PX;

function restAfter(press, ms) {
  press.restsAt = Math.min(press.restsAt, press.time + ms);
}

/**
 * Whether only a brief touch of this kind is a tap.
 * @param {Press} press
 */
export const isDoubtful = (press) => press.restsAt <= press.time + BRIEF_MS;

/**
 * @param {Press} press
 * @param {Press[]} all Every press that is down, this one too.
 */
export function noteLanding(press, all) {
  if (!press.control || isAtEdge(press)) restAfter(press, LONG_MS);
  if (press.control && !press.control.contains(press.target)) restAfter(press, BRIEF_MS);
  const hand = all.filter(
    ({ x, y, time }) => press.time - time <= FLAT_HAND.ms && Math.hypot(x - press.x, y - press.y) <= FLAT_HAND.px,
  );
  if (hand.length >= FLAT_HAND.fingers) for (const finger of hand) restAfter(finger, BRIEF_MS);
}

/**
 * A palm grows as it lands, so call this with each move too.
 * @param {Press} press
 * @param {number} size The touch's width, in pixels.
 */
export function noteSize(press, size) {
  if (size >= FINGER_PX) restAfter(press, size < THUMB_PX ? LONG_MS : BRIEF_MS);
  if (size < (isAtEdge(press) ? THUMB_PX : PALM_PX)) return;
  restAfter(press, 0);
  press.canScroll = false;
}
