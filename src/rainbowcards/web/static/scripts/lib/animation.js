// Acts out events, one after another, over a page that already shows their result.
//
// The page knows no rules: it only flies pictures between the spots that an event names.

import { shiftBy } from "./facing.js";
import { narrateEvent, saysEverything } from "./narration.js";
import { parse } from "./patch.js";
import { react } from "./robots.js";
import { settings } from "./settings.js";
import { play } from "./sound.js";
import { announce, stopSpeaking } from "./speech.js";

/**
 * An event, as the server sends it.
 * @typedef {object} GameEvent
 * @property {string} [text] Its caption.
 * @property {string} [said] What a device that says everything says of it.
 * @property {string} [toListener] What is said to a player who does not read.
 * @property {string} [face] The markup of the player's face.
 * @property {string} [card] The name of the card, if it can be seen.
 * @property {string} [art] The markup of the card, or of its back.
 * @property {string} [from] The spot that the card leaves.
 * @property {string} [to] The spot that the card goes to.
 * @property {string} [character] The markup of a character who appears.
 * @property {string} [at] The spot that the character visits.
 * @property {string} [sound]
 * @property {import("./robots.js").Reaction} [wince] That of a robot that it happens to.
 * @property {boolean} [own] Whether the viewer did it.
 * @property {boolean} [concerns] Whether it happens to the viewer.
 * @property {boolean} [quick] Whether it is one of many, as in the deal.
 */

const [FAST, HURRIED] = [0.35, 0.15];
const MS = { dealt: 90, headStart: 150, moved: 320, shown: 720, character: 620, told: 500 };
const CARD_RATIO = 1.4;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let isHurried = false;
const waits = new Set();

const scaled = (ms) => ms * (isHurried ? HURRIED : settings.fast ? FAST : 1);
const boxOf = (element) => element.getBoundingClientRect();
/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Wait by a timer, as an animation never finishes in a hidden tab. */
function wait(ms) {
  return new Promise((resolve) => {
    const end = () => resolve(waits.delete(end));
    waits.add(end);
    setTimeout(end, scaled(ms));
  });
}

/** Cut short what is being shown, and show what follows in a moment, until `slowDown`. */
export function hurry() {
  isHurried = true;
  stopSpeaking();
  for (const end of waits) end();
}

export function slowDown() {
  isHurried = false;
}

/**
 * The card at a spot if it can be seen there, else the spot itself. `used` keeps two copies apart.
 * The viewer's cards fly to their hand, not to the backs beside their portrait.
 * A board marks with `data-piece` what stands for a card but does not name it.
 */
function locate(name, card, used) {
  const spot = name && document.querySelector(`#stage :is([data-spot="${name}"], [data-key="${name}"]):not(.me .fan)`);
  if (!spot) return null;
  const pieces = [...spot.querySelectorAll(`[data-card="${card}"], [data-piece]`)].filter((piece) => !used?.has(piece));
  const piece = pieces.at(-1);
  used?.add(piece);
  return { piece, box: boxOf(piece ?? spot), cover: spot.querySelector(".top")?.cloneNode(true) };
}

/** Where a picture of the given width sits when centred on a box. */
function centredOn(box, width = Math.max(34, Math.min(box.width, box.height / CARD_RATIO))) {
  return { translate: `${box.left + box.width / 2}px ${box.top + box.height / 2}px`, scale: width / 200 };
}

/** A picture above the page, until it is removed. */
function overlay(art, where) {
  const element = document.createElement("div");
  element.className = "flying";
  element.append(typeof art === "string" ? parse(art) : art);
  Object.assign(element.style, where);
  document.getElementById("overlays").append(element);
  return element;
}

async function fly(element, frames, ms) {
  element.style.zIndex = 1;
  const eased = frames.map((frame) => ({ ...frame, easing: "ease-in-out" }));
  element.animate(eased, { duration: scaled(ms), fill: "forwards" });
  await wait(ms);
  element.remove();
}

/** @param {(GameEvent & {advice?: boolean}) | null} event */
export function caption(event) {
  const box = document.getElementById("caption");
  box.hidden = !event;
  box.classList.toggle("advice", Boolean(event?.advice));
  box.replaceChildren();
  if (!event) return;
  if (event.face) box.append(parse(event.face));
  box.append(
    Object.assign(document.createElement("p"), {
      textContent: event.text,
      className: event.text.length > 50 ? "long" : "",
    }),
  );
  if (event.card) box.append(parse(event.art));
}

/**
 * Call `change` to bring the page up to date, and show how the events led there.
 * @param {GameEvent[]} events
 * @param {DOMRect | null} dropped Where a finger has left the first card that moves.
 * @param {() => void} change
 */
export async function actOut(events, dropped, change) {
  const moving = !reducedMotion.matches && !document.hidden;
  const left = new Set();
  const flights = events.map((event) => ({
    event,
    source: moving && locate(event.from, event.card, left),
    before: moving && locate(event.to),
  }));
  const first = flights.find(({ source }) => source);
  if (first && dropped) first.source = { ...first.source, box: dropped, isDropped: true };
  const hand = new Map([...document.querySelectorAll("#stage .slot")].map((slot) => [slot, boxOf(slot)]));

  change();

  if (moving) {
    slideIntoOrder(hand);
    const arrived = new Set();
    for (const flight of [...flights].reverse()) prepare(flight, arrived);
  }
  let headStart = null;
  for (const flight of flights) {
    const shown = showEvent(flight, moving);
    if (!isRoutine(flight.event) || saysEverything()) await shown;
    else if (moving) headStart = wait(MS.headStart);
  }
  await headStart;
}

/** Whether a face-down card passes between other players. It flies beside the next event, and has no caption. */
const isRoutine = (event) => event.from && !(event.card || event.character || event.concerns || event.quick);

function slideIntoOrder(hand) {
  for (const [slot, was] of hand) {
    const now = boxOf(slot);
    if (!slot.isConnected || (was.left === now.left && was.top === now.top)) continue;
    const from = shiftBy(was.left - now.left, was.top - now.top);
    slot.animate({ transform: [from, "none"] }, { duration: scaled(MS.moved), easing: "ease-in-out" });
  }
}

/** Until its turn comes, a card stays where it was, and is not yet where it goes. */
function prepare(flight, arrived) {
  const { event, before } = flight;
  flight.source ||= locate(event.from);
  flight.goal = locate(event.to, event.card, arrived);
  if (!flight.source) return;
  flight.goal?.piece?.classList.add("arriving");
  if (before?.cover) flight.cover = overlay(before.cover, centredOn(before.box));
  if (flight.source.piece) flight.waiting = overlay(event.art, centredOn(flight.source.box));
}

async function showEvent(flight, moving) {
  const { event } = flight;
  const isTold = event.text && !event.own && (saysEverything() || !isRoutine(event));
  if (event.text) announce(event.text);
  if (isTold) caption(event);
  else if (event.own) caption(null);
  if (event.sound && !isHurried) play(event.sound);
  if (event.wince && !isHurried) react([event.wince], event.at ? scaled(MS.character) : 0);
  const said = !isHurried && narrateEvent(event);
  if (moving) {
    if (event.at) await showCharacter(event);
    if (flight.source) await moveCard(flight);
    else if (isTold && !event.character) await wait(MS.told);
    if (event.character && !event.at) await showCharacter(event);
  } else if (isTold && !settings.fast && !document.hidden) {
    await wait(MS.shown);
  }
  await said;
}

function middle(share) {
  const board = boxOf(document.querySelector("#stage .board"));
  return centredOn(board, Math.min(board.width, board.height) * share);
}

/** A character comes to the middle, and then visits a spot. */
function showCharacter(event) {
  const big = middle(0.45);
  const target = locate(event.at);
  const end = target ? centredOn(target.box, big.scale * 120) : big;
  const frames = [
    { ...big, scale: 0, rotate: "-20deg" },
    { ...big, rotate: "6deg", offset: 0.2 },
    { ...big, rotate: "-6deg", offset: 0.45 },
    { ...end, rotate: "6deg", opacity: 1, offset: 0.85 },
    { ...end, opacity: 0 },
  ];
  return fly(overlay(event.character, big), frames, MS.character);
}

/** Another player's face-up card stops in the middle on its way, so that everyone can see it, unless it is mine next. */
async function moveCard({ event, source, goal, cover, waiting }) {
  const start = centredOn(source.box);
  const end = goal ? centredOn(goal.box) : { ...start, scale: 0, rotate: "120deg" };
  const goesStraight = event.own || event.quick || event.character || event.concerns || source.isDropped;
  const shown = event.card && !goesStraight ? middle(0.3) : null;
  const frames = shown ? [start, { ...shown, offset: 0.24 }, { ...shown, offset: 0.76 }, end] : [start, end];
  const ms = shown ? MS.shown : event.quick ? MS.dealt : event.concerns ? MS.told : MS.moved;
  await fly(waiting ?? overlay(event.art, start), frames, ms);
  goal?.piece?.classList.remove("arriving");
  cover?.remove();
}
