// A tap can put another control under the finger: it closes a dialog, opens one, or leads to a new page. The second tap
// of a double tap must not press that one. On the same control, every tap counts.

import { isWithin } from "./pointer.js";
import { store, stored } from "./settings.js";

const DOUBLE_TAP_MS = 500;

/** @type {{time: number, box: DOMRect, control?: Element} | null} The last tap, which may have been on another page. */
let last = stored("last-tap", "sessionStorage");

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  const control = event.target.closest("a[href], button, summary, label");
  // A key's click has no `detail`.
  if (!control || !event.detail) return;
  const time = Date.now();
  const isSoon = last && Math.abs(time - last.time) < DOUBLE_TAP_MS;
  if (isSoon && control !== last.control && isWithin(last.box, event.clientX, event.clientY, 0)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = { time, box: control.getBoundingClientRect(), control };
  store("last-tap", { time, box: last.box }, "sessionStorage");
}

addEventListener("click", dropSecondTap, { capture: true });
