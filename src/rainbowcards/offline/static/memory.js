// What the shell remembers about this device, besides its games. Where that is refused, nothing is remembered.

export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The question comes again on the next visit.
  }
}

/** The one that a page has stored, or else the browser's. */
export function language() {
  const html = document.documentElement;
  if (html.dataset.languages.split(" ").includes(stored("language"))) html.lang = stored("language");
  return html.lang;
}
