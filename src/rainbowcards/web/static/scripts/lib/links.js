// Links for other devices: showing, sending and reading them, and opening the server to them.

import { explain, request, toast } from "./api.js";
import { parse } from "./patch.js";

/** Copy an address by the old command, as plain http has no clipboard API. If that fails, it stays selected. */
function copy(button) {
  getSelection().selectAllChildren(button.closest(".link, [data-sendable]").querySelector(".address"));
  if (document.execCommand("copy")) toast(button.dataset.copy);
}

/** Open the server to the home network. The page reloads, unless a dialog cancels the event "reachable". */
async function openToTablets(control) {
  const { urls } = await request("POST", "api/lan", {});
  const dialog = document.querySelector(`dialog[id="${control.dataset.tablet}"]`);
  if (dialog) {
    const drawings = await Promise.all(urls.map((url) => request("POST", "link", { url })));
    dialog.querySelector("[data-links]").replaceChildren(...drawings.map(parse));
    dialog.showModal();
  } else if (control.dispatchEvent(new Event("reachable", { bubbles: true, cancelable: true }))) location.reload();
}

async function goFarAway() {
  await request("POST", "api/tunnel", { on: true });
  const table = document.querySelector("[data-table]")?.dataset.table;
  location.assign(table ? `apart?table=${table}` : "apart");
}

async function share(button) {
  const text = button.closest("[data-sendable]").querySelector(".address").textContent;
  await navigator.share({ text }).catch(() => {}); // it rejects when the sheet is closed
}

/**
 * The table's code in a link, or in a whole message round one, and any secret that brings seats.
 * @param {string} text
 */
export const readLink = (text) => ({
  code: text.match(/\/t\/([\p{L}\d]+)/u)?.[1],
  secret: text.match(/#(?:carry|seat)=([\w-]{32})/)?.[1],
});

document.documentElement.classList.toggle("can-share", "share" in navigator);
document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-copy], [data-share], [data-tablet], [data-far-away]");
  if (!control) return;
  if ("copy" in control.dataset) copy(control);
  else if ("share" in control.dataset) share(control);
  else if ("farAway" in control.dataset) goFarAway().catch(explain);
  else openToTablets(control).catch(explain);
});
