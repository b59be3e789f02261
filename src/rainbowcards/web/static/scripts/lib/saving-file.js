// The button that saves the family's file.

import { download, listen } from "./actions.js";
import { request } from "./api.js";

/** The largest album takes minutes on a slow tablet or network. */
export const FILE_MS = 30 * 60_000;

/** Today as year-month-day, where the device is. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

listen({
  async saveFile() {
    const text = await request("GET", "family-file", undefined, FILE_MS);
    download(new Blob([text], { type: "application/json" }), `rainbowcards-family-${today()}.json`);
  },
});
