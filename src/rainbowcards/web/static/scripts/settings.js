// This device's settings. Where the browser refuses storage, they last as long as the page.

export const language = document.documentElement.dataset.pageLanguage;

const DEFAULTS = { sound: true, speech: false, fast: false, moment: false, memory: false };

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
    // It still holds on this page.
  }
}

export const settings = { ...DEFAULTS, ...stored("settings") };

export function showSettings() {
  for (const [name, on] of Object.entries(settings)) document.documentElement.classList.toggle(`${name}-on`, on);
  for (const control of document.querySelectorAll("[data-setting]")) {
    control.setAttribute("aria-checked", settings[control.dataset.setting]);
  }
}

export function toggle(name) {
  settings[name] = !settings[name];
  showSettings();
  store("settings", settings);
}
