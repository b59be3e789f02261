// The controls that any page can have: settings, languages and dialogs.

import { showSettings, toggle } from "./settings.js";

const YEAR = 365 * 24 * 3600;

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-setting], [data-language], [data-open], [data-close]");
  if (!control) return;
  const { setting, language, open } = control.dataset;
  if (setting) {
    toggle(setting);
  } else if (language) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, which a home network lacks.
    document.cookie = `language=${language}; path=/; max-age=${YEAR}; samesite=lax`;
    location.reload();
  } else if (open) {
    document.getElementById(open).showModal();
  } else {
    control.closest("dialog").close();
  }
});

showSettings();
