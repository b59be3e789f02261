// Links for other devices: showing them, copying them, and opening the server to the home network.

import { explain, request, toast } from "./api.js";
import { parse } from "./patch.js";

/** Open a dialog, with each link as a QR code and as text. */
export async function showLinks(dialog, urls) {
  const drawings = await Promise.all(urls.map((url) => request("POST", "link", { url })));
  dialog.querySelector("[data-links]").replaceChildren(...drawings.map(parse));
  if (!dialog.open) dialog.showModal();
}

/** Plain http has no clipboard API. Where even the old command fails, the address is left selected. */
function copy(button) {
  getSelection().selectAllChildren(button.closest(".link").querySelector(".address"));
  if (document.execCommand("copy")) toast(button.dataset.copy);
}

async function openToTablets(dialog) {
  const { urls } = await request("POST", "api/lan", {});
  if (dialog) await showLinks(dialog, urls);
  else location.reload();
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-copy], [data-tablet]");
  if (control?.dataset.copy) copy(control);
  else if (control) openToTablets(document.getElementById(control.dataset.tablet)).catch(explain);
});
