// The button that saves the family's file, and the line that says when it last did.

import { listen } from "./actions.js";
import { request } from "./api.js";
import { localDay } from "./days.js";
import { download } from "./download.js";
import { language, store, stored } from "./settings.js";

/** The largest album takes minutes on a slow tablet or network. */
export const FILE_MS = 30 * 60_000;

function showLastSaved() {
  const line = document.getElementById("last-saved");
  const time = stored("family-saved");
  const day = time && new Date(time).toLocaleDateString(language, { dateStyle: "long" });
  if (line) line.textContent = day ? line.dataset.text.replace("{day}", day) : line.dataset.never;
}

showLastSaved();
listen({
  async saveFile() {
    const text = await request("GET", "family-file", undefined, FILE_MS);
    const file = new Blob([text], { type: "application/json" });
    if (await download(file, `rainbowcards-family-${localDay(new Date())}.json`)) store("family-saved", Date.now());
    showLastSaved();
  },
});
