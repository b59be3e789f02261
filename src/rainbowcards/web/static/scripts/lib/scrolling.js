// Whether a finger is meant to scroll, or to stop a list that is still moving.

const STILL_MS = 100;

let isSwiping = false;
let coastsUntil = 0;

/** Whether a list is moving on after a swipe. A touch then only stops it. */
export const isCoasting = () => performance.now() < coastsUntil;

/**
 * Whether a finger on this element has anything to scroll.
 * @param {Element} element
 */
export function canScroll(element) {
  // In the offline app it is the page round the frame that is zoomed.
  if ((window.frameElement ? parent : window).visualViewport.scale > 1.01) return true;
  for (let part = element; part; part = part.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(part);
    const scrolls = (overflow) => part === document.scrollingElement || overflow === "auto" || overflow === "scroll";
    if (scrolls(overflowY) && part.scrollHeight > part.clientHeight + 1) return true;
    if (scrolls(overflowX) && part.scrollWidth > part.clientWidth + 1) return true;
    if (part.matches("dialog")) break;
  }
  return false;
}

function coast() {
  coastsUntil = performance.now() + STILL_MS;
}

addEventListener("pointercancel", () => (isSwiping = true));
addEventListener("touchend", () => {
  if (isSwiping) coast();
  isSwiping = false;
});
// A scroll that does not follow on from a swipe is a script's or the keyboard's.
addEventListener("scroll", () => isCoasting() && coast(), { capture: true });
