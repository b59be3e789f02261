// Handing a file to the person: as a download, or by the share sheet on an iPad's Home Screen, where downloads fail.

import { explain, Refusal } from "./api.js";

const PATIENCE_MS = 60000;

const needsShareSheet = () => navigator.standalone && navigator.maxTouchPoints > 0;

/** Resolves to false if the sheet is closed. Throws if it cannot be opened. */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (error.name === "AbortError") return false;
    throw error;
  }
}

function shareAtNextTap(file) {
  const dialog = document.querySelector("template#file-ready").content.querySelector("dialog").cloneNode(true);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.querySelector(".go").onclick = () => {
      resolve(share(file));
      dialog.close();
    };
    dialog.onclose = () => resolve(false);
  }).finally(() => dialog.remove());
}

/**
 * Resolves to false if the person cancels. A browser does not tell that of a download.
 * @param {Blob} blob
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export async function download(blob, name) {
  const file = new File([blob], name, { type: blob.type });
  if (!(needsShareSheet() && navigator.canShare?.({ files: [file] }))) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
    return true;
  }
  return share(file)
    .catch((error) => (error.name === "NotAllowedError" ? shareAtNextTap(file) : Promise.reject(error)))
    .catch(() => Promise.reject(new Refusal(0, { reason: "other" })));
}

/** A link's file is fetched, as a browser would pass neither the share sheet nor the offline app its download. */
async function downloadLink({ href, download: name }) {
  const response = await fetch(href, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Refusal(0, { reason: "offline" });
  });
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({ reason: "other" })));
  await download(await response.blob(), name);
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[download]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  downloadLink(link).catch(explain);
});
