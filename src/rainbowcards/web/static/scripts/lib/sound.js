// Gentle sounds, made on the spot from a few soft notes.

import { settings } from "./settings.js";

// Each tune is its notes, in semitones from the A above middle C, and the seconds between them.
// These are the page's own. An event brings its tune with it.
/** @satisfies {Record<string, [notes: number[], step: number]>} */
const TUNES = {
  tap: [[7], 0],
  turn: [[7, 12], 0.12],
  treasure: [[3, 7, 10, 15, 19, 22, 27], 0.08],
};

let audio;

// Browsers allow sound only after a tap or a key.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof TUNES} name */
export const play = (name) => playTune(TUNES[name]);

/** @param {[notes: number[], step: number]} tune */
export function playTune([notes, step]) {
  if (!settings.sound || audio?.state !== "running") return;
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * step;
    const tone = new OscillatorNode(audio, {
      type: note < -10 ? "triangle" : "sine",
      frequency: 440 * 2 ** (note / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.09, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}
