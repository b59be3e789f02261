// Turns a sound, written as a line of text, into samples. `art/sounds.py` describes the notation.

export const RATE = 24000;
/** No sample is greater, so three sounds at once cannot clip. */
export const PEAK = 0.33;
const LOUDNESS = 0.055;
const LOUDNESS_SECONDS = 0.15;
const LOWEST_HEARD_HZ = 450; // a tablet's loudspeaker gives little below this
const ATTACK_SECONDS = 0.006;
const FIRST_NOTE_HZ = 523.25;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

/**
 * @typedef {object} Instrument
 * @property {Record<number, number>} [partials] The strength of each multiple of the pitch. With none, it is noise.
 * @property {number} length A note's, in seconds.
 * @property {number} pace The seconds from one note to the next.
 * @property {boolean} [held] Whether a note swells and fades, and is not struck.
 * @property {number} [octave]
 * @property {number[]} [bend] The semitones by which a note starts and ends off its pitch.
 * @property {number[]} [vibrato] Its frequency, and its depth in semitones.
 */

/** @type {Record<string, Instrument>} */
const INSTRUMENTS = {
  bell: { partials: { 1: 1, 2: 0.4, 3.01: 0.15, 4.2: 0.08 }, length: 0.9, pace: 0.11 },
  harp: { partials: { 1: 1, 2: 0.5, 3: 0.22, 4: 0.1 }, length: 0.7, pace: 0.07 },
  wood: { partials: { 1: 1, 4: 0.3 }, length: 0.4, pace: 0.12 },
  drum: { partials: { 1: 1, 2: 0.6, 3: 0.3 }, length: 0.22, pace: 0.13, octave: -1, bend: [5, -6] },
  bubble: { partials: { 1: 1 }, length: 0.16, pace: 0.075, bend: [-7, 14] },
  drop: { partials: { 1: 1, 2: 0.1 }, length: 0.14, pace: 0.11, octave: 1, bend: [-4, 8] },
  boing: { partials: { 1: 1, 2: 0.35 }, length: 0.6, pace: 0.25, bend: [-9, 3], vibrato: [13, 2] },
  flute: { partials: { 1: 1, 2: 0.15 }, length: 0.24, pace: 0.2, held: true, vibrato: [6, 0.15] },
  hum: { partials: { 1: 1, 2: 0.7, 3: 0.4, 4: 0.15 }, length: 0.45, pace: 0.36, held: true, octave: -1 },
  croak: { partials: { 1: 1, 2: 0.8, 3: 0.6 }, length: 0.16, pace: 0.19, held: true, octave: -1, vibrato: [38, 3] },
  chirp: { partials: { 1: 1 }, length: 0.08, pace: 0.11, held: true, octave: 1, bend: [-2, 3] },
  beep: { partials: { 1: 1, 3: 0.18, 5: 0.05 }, length: 0.11, pace: 0.12, held: true },
  swish: { length: 0.2, pace: 0.16, held: true, octave: 1 },
  click: { length: 0.09, pace: 0.055 },
};

function semitonesOf(note) {
  if (!/^-?\d\d?$/.test(note)) throw new RangeError(`"${note}" is not a note`);
  const octave = Math.floor(note / MAJOR_SCALE.length);
  return 12 * octave + MAJOR_SCALE[note - octave * MAJOR_SCALE.length];
}

/** A source of noise around a pitch that can move: a state-variable band-pass filter. */
function noise() {
  let [seed, low, band] = [1, 0, 0];
  return (step) => {
    seed = (seed * 16807) % 2147483647;
    const tuning = Math.min(step, 1);
    low += tuning * band;
    band += tuning * (seed / 1073741823 - 1 - low - 0.25 * band);
    return band;
  };
}

/** A source of a tone. The higher partials of a struck note die away first. */
function tone({ partials, held }) {
  const [ratios, strengths] = [Object.keys(partials).map(Number), Object.values(partials)];
  let phase = 0;
  return (step, along) => {
    phase += step;
    let sample = 0;
    for (let index = 0; index < ratios.length; index++) {
      const fading = held ? 1 : 1 / (1 + 6 * along * (ratios[index] - 1));
      if (step * ratios[index] < Math.PI) sample += strengths[index] * fading * Math.sin(phase * ratios[index]);
    }
    return sample;
  };
}

/** @param {Instrument} instrument */
function addNote(samples, start, note, instrument) {
  const { length, held, octave = 0, bend = [0, 0], vibrato = [0, 0] } = instrument;
  const [from, to = from] = note.split(">").map(semitonesOf);
  const source = instrument.partials ? tone({ partials: instrument.partials, held }) : noise();
  const count = Math.floor(length * RATE);
  for (let index = 0; index < count; index++) {
    const [time, along] = [index / RATE, index / count];
    const wobble = vibrato[1] && vibrato[1] * Math.sin(2 * Math.PI * vibrato[0] * time);
    const pitch = (from + bend[0]) * (1 - along) + (to + bend[1]) * along + wobble;
    const step = (2 * Math.PI * FIRST_NOTE_HZ * 2 ** (octave + pitch / 12)) / RATE;
    const volume = held ? Math.min(1, 4 * along, 2.5 * (1 - along)) : Math.exp(-4 * along) * (1 - along);
    samples[start + index] += source(step, along) * volume * Math.min(1, time / ATTACK_SECONDS);
  }
}

/** Scale samples so that their loudest moment is as loud as every other sound's, as far as `PEAK` allows. */
function levelled(samples) {
  const kept = Math.exp((-2 * Math.PI * LOWEST_HEARD_HZ) / RATE);
  const span = LOUDNESS_SECONDS * RATE;
  const powers = new Float32Array(samples.length);
  let [heard, energy, loudest, peak] = [0, 0, 0, 0];
  for (let index = 1; index < samples.length; index++) {
    heard = kept * (heard + samples[index] - samples[index - 1]);
    powers[index] = heard * heard;
    energy += powers[index] - (index < span ? 0 : powers[index - span]);
    loudest = Math.max(loudest, energy);
    peak = Math.max(peak, Math.abs(samples[index]));
  }
  const gain = peak && Math.min(LOUDNESS / Math.sqrt(loudest / span), PEAK / peak);
  return samples.map((sample) => sample * gain);
}

/** One instrument's notes, and the number of samples after which the next phrase begins. */
function renderPhrase(phrase) {
  const [head, ...beats] = phrase.trim().split(" ");
  const [name, pace] = head.split("@");
  const instrument = INSTRUMENTS[name];
  if (!instrument || !beats.length) throw new RangeError(`"${phrase}" is not an instrument and its notes`);
  const step = Math.round(RATE * Number(pace ?? instrument.pace));
  const samples = new Float32Array(step * (beats.length - 1) + Math.ceil(instrument.length * RATE));
  beats.forEach((beat, index) => {
    if (beat !== ".") for (const note of beat.split("+")) addNote(samples, index * step, note, instrument);
  });
  return { samples: levelled(samples), duration: step * beats.length };
}

/** @param {string} sound */
export function render(sound) {
  let start = 0;
  const phrases = sound.split(",").map((text) => {
    const phrase = { ...renderPhrase(text), start };
    start += phrase.duration;
    return phrase;
  });
  const mixed = new Float32Array(Math.max(...phrases.map((phrase) => phrase.start + phrase.samples.length)));
  for (const phrase of phrases) {
    for (let index = 0; index < phrase.samples.length; index++) mixed[phrase.start + index] += phrase.samples[index];
  }
  return levelled(mixed);
}
