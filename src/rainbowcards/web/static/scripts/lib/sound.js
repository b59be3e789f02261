// Plays sounds. Events and pictures bring their own, in the notation of `art/sounds.py`.

import { settings } from "./settings.js";
import { PEAK, RATE, render } from "./synth.js";

const PAGE_SOUNDS = {
  tap: "wood 0",
  lift: "swish 0>4",
  nudge: "bubble 0",
  turn: "bell 4 7",
  wrong: "boing -3",
};
const MOST_AT_ONCE = Math.floor(1 / PEAK);
const FADE_SECONDS = 0.01;
const TOO_LATE_MS = 700;
const REST_MS = 2500;

/** @type {AudioContext} */
let audio;
let resting;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
/** The volume of each sound that is playing, the oldest first. @type {GainNode[]} */
let playing = [];

const isOn = () => settings.sound && !settings.silent && Boolean(window.AudioContext);

/** Resolves once sound can be made. A running context costs battery even in silence, so it is suspended again. */
function wake() {
  // @ts-expect-error: only Safari has it. Without this, the silent switch mutes the sounds and not the speech.
  if (!audio && navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext();
  clearTimeout(resting);
  resting = setTimeout(() => (playing.length ? wake() : audio.suspend()), REST_MS);
  return audio.resume();
}

function bufferOf(sound) {
  if (!buffers.has(sound)) {
    const samples = render(sound);
    buffers.set(sound, audio.createBuffer(1, samples.length, RATE));
    buffers.get(sound).getChannelData(0).set(samples);
  }
  return buffers.get(sound);
}

function fadeAllBut(count) {
  while (playing.length > count) playing.shift().gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);
}

/**
 * On a page's first touch, the sound comes when the finger lifts, as a browser allows none before.
 * @param {string} sound One of `PAGE_SOUNDS`, or a sound's notes.
 */
export async function play(sound) {
  if (!isOn() || document.hidden) return;
  const asked = performance.now();
  await wake().catch(() => {});
  if (performance.now() - asked > TOO_LATE_MS || !isOn()) return;
  fadeAllBut(MOST_AT_ONCE - 1);
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(PAGE_SOUNDS[sound] ?? sound) });
  const volume = new GainNode(audio);
  playing.push(volume);
  source.onended = () => {
    playing = playing.filter((each) => each !== volume);
  };
  source.connect(volume).connect(audio.destination);
  source.start();
}

for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, () => audio && audio.state !== "running" && isOn() && wake().catch(() => {}), true);
}
addEventListener("settings", () => isOn() || fadeAllBut(0));
