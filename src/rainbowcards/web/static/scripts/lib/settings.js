// This device's settings. They are in localStorage, and a server copies them to a cookie, which Safari does not
// clear after seven days. Where the browser refuses both, they last as long as the page.

import { request } from "./api.js";

const YEAR = 365 * 24 * 3600;
const ON_AT_FIRST = { sound: true, narration: true };
const { dataset } = document.documentElement;
export const isServer = "server" in dataset;
// Several offline apps can share a host, and so its storage.
const PREFIX = isServer ? "" : new URL(document.baseURI).pathname;

export const language = dataset.pageLanguage;
/** @type {{[name in "silent" | "sound" | "narration" | "speech" | "fast" | "moment" | "muted" | "opposite"]?: boolean}} */
export const settings = { ...ON_AT_FIRST };

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [storage]
 */
export function stored(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + key));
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
    // Storage is refused, so the value lasts only as long as the page.
  }
}

function inCookie() {
  try {
    return JSON.parse(decodeURIComponent(document.cookie.match(/(?:^|; )settings=([^;]*)/)[1]));
  } catch {
    return {};
  }
}

/** Have the server set the cookies. If that fails, the next page tries again. */
async function copyToCookies(changes) {
  if (isServer) await request("POST", "settings", changes).catch(() => {});
}

function showSettings() {
  for (const [name, on] of Object.entries(settings)) document.documentElement.classList.toggle(`${name}-on`, on);
  for (const control of document.querySelectorAll("[data-setting]")) {
    control.setAttribute("aria-checked", String(Boolean(settings[control.dataset.setting])));
  }
  dispatchEvent(new Event("settings"));
}

/** Take up what is stored, which another tab may have changed. */
function load() {
  Object.assign(settings, inCookie(), stored("settings"));
  showSettings();
}

/** @param {typeof settings} changes */
export function changeSettings(changes) {
  load();
  Object.assign(settings, changes);
  showSettings();
  store("settings", settings);
  copyToCookies({ settings });
}

/** @param {string} name */
export const toggle = (name) => changeSettings({ [name]: !settings[name] });

/** @param {string} chosen */
export async function chooseLanguage(chosen) {
  store("language", chosen);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, which a home network lacks.
  document.cookie = `language=${chosen}; path=/; max-age=${YEAR}; samesite=lax`;
  await copyToCookies({ language: chosen });
  location.reload();
}

load();
addEventListener("storage", load);
addEventListener("pageshow", load);
if (Object.entries(stored("settings") ?? {}).some(([name, on]) => inCookie()[name] !== on)) copyToCookies({ settings });
