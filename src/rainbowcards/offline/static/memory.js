// What the shell remembers about this device, besides its games. Where that is refused, nothing is remembered.
//
// Keys begin with the path of the pages, as in lib/settings.js, because several apps can share a host's storage.

const PREFIX = new URL("../app/", import.meta.url).pathname;
const KEYS_OF_FIRST_RELEASE = ["language", "settings", "listener", "install-dismissed"]; // which had no prefix

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [storage]
 */
export function stored(key, storage = "localStorage", prefix = PREFIX) {
  try {
    return JSON.parse(window[storage].getItem(prefix + key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [storage]
 */
export function store(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is refused, so the next visit starts afresh.
  }
}

/** The language that a page has stored, or else the browser's. */
export function language() {
  const html = document.documentElement;
  if (html.dataset.languages.split(" ").includes(stored("language"))) html.lang = stored("language");
  return html.lang;
}

for (const key of KEYS_OF_FIRST_RELEASE) {
  const earlier = stored(key, "localStorage", "");
  if (earlier !== null && stored(key) === null) store(key, earlier);
}
