// Turns every touch into an ordinary click. A browser makes none after a short slide or a long press, or while another
// finger is down, and small children do all three. Text fields, sliders and the mouse's clicks are left to the browser.
//
// Two events bubble from the element that was touched: "press" as a finger or the mouse goes down, with its Press as
// `detail`, and "miss" if it comes up without a click, unless it was resting.

import { isDoubtful, noteLanding, noteSize } from "./resting.js";
import { canScroll, isCoasting } from "./scrolling.js";

/**
 * One finger or mouse button, from down to up.
 * @typedef {object} Press
 * @property {number} x Where it went down.
 * @property {number} y
 * @property {number} time
 * @property {Element} target What was there.
 * @property {HTMLElement | null} control What it would tap.
 * @property {DOMRect} [box] The control's.
 * @property {boolean} wasDisabled
 * @property {boolean} isMouse
 * @property {boolean} canScroll
 * @property {number} restsAt From this time on it is a resting hand, which starts nothing.
 * @property {boolean} [hasLeft] Whether it has ever been too far away to tap.
 * @property {Drag | null} [drag]
 * @property {number} [touch] Its identifier in touch events.
 */

/**
 * What follows a finger. `end` is told whether the finger has tapped, and returns whether to click.
 * @typedef {object} Drag
 * @property {(x: number, y: number) => void} move
 * @property {(isTap: boolean) => boolean} end
 * @property {() => void} cancel
 */

const TICKED = 'input:is([type="radio"], [type="checkbox"])';
const CONTROLS = `a[href], button, summary, ${TICKED}, label:has(${TICKED})`;
const FIELDS = "input, label, select, textarea";

const DRAG_PX = 6;
const SLIDE_PX = 46;
const NEAR_PX = 12;
const UNSEEN = -1; // the id of a finger that had no pointer event
const OWN_CLICK_MS = 500; // the longest that a browser takes over its own click

/** @type {Map<number, Press>} */
const presses = new Map();
/** @type {Map<number, Press>} By touch, those that the browser has taken over to scroll a list, or sends no
 * pointer events for. */
const scrolling = new Map();
/** @type {{time: number, isOnControl: boolean} | null} The last press whose click was this module's to make. */
let lifted = null;
/** @type {(press: Press) => Drag | null} */
let startDrag = () => null;

const distance = (press, x, y) => Math.hypot(x - press.x, y - press.y);
const isDisabled = (control) => Boolean(control?.matches(':disabled, [aria-disabled="true"]'));

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 * @param {number} margin
 */
export const isWithin = (box, x, y, margin) =>
  x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;

const isNear = (press, x, y) => distance(press, x, y) <= SLIDE_PX || (press.box && isWithin(press.box, x, y, NEAR_PX));

/** @param {(press: Press) => Drag | null} start Is asked once for each press that moves. */
export function onDrag(start) {
  startDrag = start;
}

/**
 * Make sure that no finger which is now on a control in `part` taps it.
 * @param {Element} part
 */
export function cancelPresses(part) {
  for (const press of [...presses.values(), ...scrolling.values()]) if (part.contains(press.control)) cancel(press);
}

function cancel(press) {
  press.restsAt = 0;
  press.control?.classList.remove("pressed");
  press.drag?.cancel();
  press.drag = null;
}

function controlBeside(x, y) {
  for (const reach of [NEAR_PX / 2, NEAR_PX]) {
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 4) {
      const found = document.elementFromPoint(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      const control = found?.closest(CONTROLS);
      if (control && !isDisabled(control)) return control;
    }
  }
  return null;
}

/** @param {Partial<PointerEvent>} event */
function down(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const isMouse = event.pointerType === "mouse";
  lifted = null;
  // The event's own target will not do: a browser moves it to any control that a wide touch overlaps.
  const target = document.elementFromPoint(x, y);
  const under = target?.closest(CONTROLS);
  if (!target || event.button > 0 || (!under && target.closest(FIELDS))) return;
  const control = under ?? (isMouse ? null : controlBeside(x, y));
  const state = { box: control?.getBoundingClientRect(), wasDisabled: isDisabled(control) };
  const press = { x, y, time, target, control, ...state, isMouse, canScroll: canScroll(target), restsAt: Infinity };
  if (presses.has(event.pointerId)) cancel(presses.get(event.pointerId));
  presses.set(event.pointerId, press);
  if (!isMouse) {
    noteLanding(press, [...presses.values()]);
    noteSize(press, Math.max(event.width, event.height));
    if (isCoasting()) cancel(press);
  }
  if (time >= press.restsAt) return;
  if (!isDoubtful(press)) control?.classList.add("pressed");
  target.dispatchEvent(new CustomEvent("press", { bubbles: true, detail: press }));
}

/** @param {PointerEvent} event */
function move(event) {
  const { clientX: x, clientY: y } = event;
  const press = presses.get(event.pointerId);
  if (!press) return;
  // A menu or another window can take a mouse button's release.
  if (press.isMouse && !event.buttons) return takenOver(event);
  noteSize(press, Math.max(event.width, event.height));
  if (press.restsAt <= press.time) return cancel(press);
  press.hasLeft ||= !isNear(press, x, y);
  const hasMoved = distance(press, x, y) >= (isDoubtful(press) ? SLIDE_PX : DRAG_PX);
  if (hasMoved && press.drag === undefined && event.timeStamp < press.restsAt) press.drag = startDrag(press);
  press.drag?.move(x, y);
}

/** @param {PointerEvent} event */
function up({ pointerId, clientX: x, clientY: y, timeStamp: time }) {
  const press = presses.get(pointerId);
  if (!press) return;
  presses.delete(pointerId);
  press.control?.classList.remove("pressed");
  if (press.isMouse && !press.drag) return;
  const isResting = time >= press.restsAt;
  // A finger that came down too early must not answer a question that was asked under it.
  const isEarly = press.wasDisabled && !isDisabled(press.control);
  const isPutBack = press.drag && press.hasLeft;
  const isTap = isNear(press, x, y) && !(isResting || isEarly || isPutBack);
  if (press.drag ? press.drag.end(isTap) : isTap) click(press);
  else if (!isResting) press.target.dispatchEvent(new MouseEvent("miss", { bubbles: true, clientX: x, clientY: y }));
  lifted = { time, isOnControl: Boolean(press.control) || isResting };
}

/** Of several fingers on controls, the first to lift has tapped. The others are a sibling's, or a resting hand. */
function click({ control, target, x, y }) {
  if (control?.matches(":disabled")) return;
  if (control && !isDisabled(control)) {
    cancelPresses(document.body);
    control.focus({ preventScroll: true });
  }
  const init = { bubbles: true, cancelable: true, view: window, detail: 1, clientX: x, clientY: y };
  (control ?? target).dispatchEvent(new MouseEvent("click", init));
}

/** @param {{pointerId: number}} event */
function takenOver({ pointerId }) {
  const press = presses.get(pointerId);
  if (!press) return;
  presses.delete(pointerId);
  if (press.control && (press.canScroll || pointerId === UNSEEN) && !press.drag)
    scrolling.set(press.touch, { ...press });
  cancel(press);
}

// Once a browser scrolls or zooms, it sends no pointer event for any finger until all have lifted. The touch events
// below keep it from starting where that is not meant, and find the taps that slid a little in a list. They also find
// the first tap in a frame that has gone to another page under a resting thumb.

/** @param {TouchEvent} event */
function touchStart({ changedTouches, touches, timeStamp }) {
  if (touches.length === changedTouches.length) {
    // No earlier finger is down, though the end of one whose element was removed may not have been heard.
    for (const [pointerId, press] of presses) if (press.touch !== undefined) takenOver({ pointerId });
    scrolling.clear();
  }
  for (const { identifier, clientX, clientY, radiusX, radiusY, target } of changedTouches) {
    // A touch's events stay with its element, and no longer reach the window once a patch has removed that.
    followTouches(/** @type {HTMLElement} */ (target));
    const isSame = (press) => press.touch === undefined && distance(press, clientX, clientY) < 2;
    const find = () => [...presses.values()].find(isSame);
    if (!find()) down({ pointerId: UNSEEN, clientX, clientY, timeStamp, width: 2 * radiusX, height: 2 * radiusY });
    if (find()) find().touch = identifier;
    takenOver({ pointerId: UNSEEN });
  }
}

/** @param {TouchEvent} event */
function touchMove(event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    const press = scrolling.get(identifier);
    if (press && distance(press, clientX, clientY) > SLIDE_PX) scrolling.delete(identifier);
  }
  const all = [...presses.values()];
  const isHeld = all.length > 1 ? all.some((press) => press.control) : all.length && !all[0].canScroll;
  if (isHeld && event.cancelable && !event.target.matches('[type="range"]')) event.preventDefault();
}

/** @param {TouchEvent} event */
function touchEnd(event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    const press = scrolling.get(identifier);
    scrolling.delete(identifier);
    if (!press || event.timeStamp >= press.restsAt || distance(press, clientX, clientY) > SLIDE_PX) continue;
    click(press);
    lifted = { time: event.timeStamp, isOnControl: true };
  }
  // Otherwise the browser would move the focus to whatever the click has put under the finger.
  if (lifted?.isOnControl && event.cancelable) event.preventDefault();
}

/** @param {GlobalEventHandlers} target */
function followTouches(target) {
  target.addEventListener("touchmove", touchMove, { passive: false });
  target.addEventListener("touchend", touchEnd, { passive: false });
}

/** A long press would bring a menu, or drag a link away. */
function preventIfHeld(event) {
  const isHeld = (press) => !press.isMouse && (press.control || isDoubtful(press));
  if ([...presses.values()].some(isHeld)) event.preventDefault();
}

/** @param {MouseEvent} event */
function dropBrowsersClick(event) {
  if (!event.isTrusted || !lifted || event.timeStamp > lifted.time + OWN_CLICK_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", down, { capture: true });
addEventListener("pointermove", move, { capture: true });
addEventListener("pointerup", up);
addEventListener("pointercancel", takenOver, { capture: true });
addEventListener("click", dropBrowsersClick, { capture: true });
addEventListener("contextmenu", preventIfHeld);
addEventListener("dragstart", preventIfHeld);
addEventListener("keydown", () => (lifted = null), { capture: true });
followTouches(window);
addEventListener("touchstart", touchStart, { passive: true });
