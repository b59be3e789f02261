// Choosing among a device's voices.

// Some of Android's speech engines give three-letter codes, as in "spa-MEX".
const TWO_LETTERS = { eng: "en", ces: "cs", cze: "cs", spa: "es", usa: "us", gbr: "gb", esp: "es", mex: "mx" };

// Apple lists these among the ordinary voices. It translates their names, but not their addresses.
const JOKES =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const ROBOTIC = /\b(eloquence|espeak|eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;
const NATURAL = /\b(premium|enhanced|natural)\b/i;

/** The parts of a language tag, such as ["es", "mx"]. */
const partsOf = (tag) =>
  tag
    .toLowerCase()
    .split(/[-_]/)
    .map((part) => TWO_LETTERS[part] ?? part);

/**
 * The best voice for a language, or none. `preferred` are the browser's language tags, which tell the region.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 * @param {readonly string[]} preferred
 */
export function bestVoice(voices, language, preferred) {
  const regions = preferred.map(partsOf).filter(([spoken, region]) => spoken === language && region);
  const region = regions[0]?.[1] ?? new Intl.Locale(language).maximize().region.toLowerCase();
  const score = (voice) => {
    const name = `${voice.name} ${voice.voiceURI}`;
    // Each counts for more than all that follow it.
    const merits = [
      !JOKES.test(name),
      !ROBOTIC.test(name),
      partsOf(voice.lang)[1] === region,
      NATURAL.test(name),
      voice.default,
    ];
    return merits.reduce((sum, holds) => 2 * sum + (holds ? 1 : 0), 0);
  };
  // A voice that is not local would send the words, and the players' names, to its maker's server.
  const usable = voices.filter((voice) => voice.localService && partsOf(voice.lang)[0] === language);
  return usable.sort((a, b) => score(b) - score(a))[0];
}
