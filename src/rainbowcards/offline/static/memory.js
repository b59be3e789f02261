// What the shell remembers about this device, besides its games. Where that is refused, nothing is remembered.

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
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
