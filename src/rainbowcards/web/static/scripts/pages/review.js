// Stepping through a finished game, and the coach's review of it.

import "./base.js";
import { pause } from "../lib/animation.js";
import { explain, reasonFor, request } from "../lib/api.js";
import { parse } from "../lib/patch.js";
import { settings } from "../lib/settings.js";
import { announce } from "../lib/speech.js";
import { show, stage } from "../lib/stage.js";

const REVIEW_MS = 180000;
const ASK_AGAIN_MS = 2000;
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" };

const stepper = document.getElementById("stepper");
const slider = stepper.querySelector("input");
const player = stepper.querySelector('[data-go="play"]');
const dialog = document.querySelector("dialog#review"); // there is none where no chart can be made
const faces = [...document.querySelectorAll("[data-face]")];
const last = Number(slider.max);

let wanted = { step: 0, viewer: Number(stepper.dataset.viewer) };
let shown = wanted;
let catchingUp = null;
let playing = null;

/** Only a single step forward is acted out. Taps that come in meanwhile add up to one jump. */
async function catchUp() {
  while (shown !== wanted) {
    const goal = wanted;
    const fresh = parse(await request("GET", `${stepper.dataset.address}/${goal.step}/${goal.viewer}`));
    const actedOut = goal === wanted && goal.step === shown.step + 1 && goal.viewer === shown.viewer;
    if (!actedOut) fresh.dataset.events = "[]";
    await show(fresh.outerHTML);
    if (!actedOut) announce(stage.querySelector("h1").textContent);
    shown = goal;
  }
}

function go(step, viewer = wanted.viewer) {
  wanted = { step: Math.max(0, Math.min(step, last)), viewer: viewer % faces.length };
  slider.value = document.getElementById("step").textContent = String(wanted.step);
  for (const [seat, face] of faces.entries()) face.hidden = seat !== wanted.viewer;
  history.replaceState(wanted, "");
  catchingUp ??= catchUp()
    .catch((error) => {
      stop();
      explain(error);
    })
    .finally(() => {
      catchingUp = null;
    });
  return catchingUp;
}

function stop() {
  playing = null;
  player.setAttribute("aria-pressed", "false");
}

/** Show the position after `from` moves, and play on from there. */
async function play(from, until = last, viewer = wanted.viewer) {
  const mine = Symbol();
  playing = mine;
  player.setAttribute("aria-pressed", "true");
  await go(from, viewer);
  while (wanted.step < until) {
    await pause(settings.fast ? 250 : 600);
    if (playing !== mine) return;
    await go(wanted.step + 1);
  }
  if (playing === mine) stop();
}

const ACTIONS = {
  first: () => go(0),
  back: () => go(wanted.step - 1),
  next: () => go(wanted.step + 1),
  last: () => go(last),
  viewer: () => go(wanted.step, wanted.viewer + 1),
  play: (wasPlaying) => wasPlaying || play(wanted.step < last ? wanted.step : 0),
  watch: () => play(0),
};

function act(action) {
  const wasPlaying = Boolean(playing);
  stop();
  dialog?.close();
  action(wasPlaying);
}

document.addEventListener("click", ({ target, clientX }) => {
  const control = target.closest("[data-go], [data-moment], [data-timeline]");
  if (target.closest("[data-open]")) stop();
  if (!control) return;
  const { go: name, moment, viewer } = control.dataset;
  const { left, width } = control.getBoundingClientRect();
  if (name) act(ACTIONS[name]);
  else if (moment) act(() => play(Number(moment) - 1, Number(moment), Number(viewer)));
  else act(() => go(Math.round(((clientX - left) / width) * last)));
});

document.addEventListener("keydown", (event) => {
  const ownKeys = event.key === " " ? "dialog, input, button, a" : "dialog, input";
  if (!KEYS[event.key] || event.target.closest(ownKeys) || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  act(ACTIONS[KEYS[event.key]]);
});
slider.addEventListener("input", () => act(() => go(slider.valueAsNumber)));

/** The answer is empty while the coach is being compiled, and a refusal while too many others wait for it. */
async function showChart(chances) {
  try {
    const html = await request("GET", `${stepper.dataset.address}/chances`, undefined, REVIEW_MS);
    if (html) return chances.replaceChildren(parse(html));
  } catch (error) {
    if (error.reason !== "too-many") return chances.firstElementChild.replaceChildren(reasonFor(error));
  }
  setTimeout(showChart, ASK_AGAIN_MS, chances);
}

if (history.state?.step !== undefined) go(history.state.step, history.state.viewer);
else dialog?.showModal();
if (dialog) showChart(document.getElementById("chances"));
