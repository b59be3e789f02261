// What every page's script begins with: touch, settings, dialogs, the gate, and the way back from the rules.

import "../lib/double-tap.js";
import "../lib/download.js";
import "../lib/gate.js";
import "../lib/keyboard.js";
import "../lib/pointer.js";
import "../lib/wiggle.js";
import { chooseLanguage, language, store, stored, toggle } from "../lib/settings.js";

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-setting], [data-language], [data-open], [data-close]");
  if (!control) return;
  const { setting, language: chosen, open } = control.dataset;
  if (setting) toggle(setting);
  else if (chosen) chooseLanguage(chosen);
  else if (open) document.querySelector(`dialog[id="${open}"]`).showModal();
  else control.closest("dialog").close();
});

// A page keeps its picks or its step in history.state. "Back to the game" is a new visit, so the state is handed on.
if (!document.querySelector("[data-rules]")) {
  const left = stored("left", "sessionStorage");
  if (left?.path === location.pathname && !history.state) history.replaceState(left.state, "");
  store("left", null, "sessionStorage");
  document.addEventListener("click", ({ target }) => {
    if (!target.closest('a[href^="rules/"]')) return;
    store("left", { path: location.pathname, state: history.state }, "sessionStorage");
  });
}

// Only the device knows its time zone.
for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(language, { dateStyle: "medium" });
}

// The class "listening" says that every module of the page has run.
document.addEventListener("DOMContentLoaded", () => document.documentElement.classList.add("listening"));
