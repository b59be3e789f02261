// Gentle sounds, made on the spot from a few soft notes.

import { settings } from "./settings.js";

// Each tune is its notes, in semitones from the A above middle C, and the seconds between them.
const TUNES = {
  tap: [[7], 0],
  card: [[-2, 3], 0.05],
  place: [[3, 10], 0.07],
  turn: [[7, 12], 0.12],
  chomp: [[-17, -16, -17, -16, -21], 0.11],
  bubbles: [[5, 12, 7, 14, 10, 17], 0.06],
  sparkle: [[12, 15, 19, 24], 0.07],
  drops: [[19, 12, 15, 10, 12, 7], 0.09],
  win: [[3, 7, 10, 15, 10, 15, 19], 0.13],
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

export function play(tune) {
  if (!settings.sound || audio?.state !== "running" || !TUNES[tune]) return;
  const [notes, step] = TUNES[tune];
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
