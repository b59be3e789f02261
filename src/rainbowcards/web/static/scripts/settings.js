// This device's settings. Where the browser refuses storage, they last as long as the page.

const DEFAULTS = { sound: true, speech: false, fast: false, moment: false, memory: false };

function stored() {
  try {
    return JSON.parse(localStorage.getItem("settings"));
  } catch {
    return null;
  }
}

export const settings = { ...DEFAULTS, ...stored() };

export function showSettings() {
  for (const [name, on] of Object.entries(settings)) document.documentElement.classList.toggle(`${name}-on`, on);
  for (const control of document.querySelectorAll("[data-setting]")) {
    control.setAttribute("aria-checked", settings[control.dataset.setting]);
  }
}

export function toggle(name) {
  settings[name] = !settings[name];
  showSettings();
  try {
    localStorage.setItem("settings", JSON.stringify(settings));
  } catch {
    // The setting still holds on this page.
  }
}
