// Making a link to a seat: one's own, or as the host, somebody else's.

import { explain, request } from "./api.js";
import { showLinks } from "./links.js";

const dialog = document.querySelector("dialog#seat-link");
const code = document.querySelector("[data-table]").dataset.table;
let seat;

function showStep(step) {
  for (const part of dialog.querySelectorAll("[data-step]")) part.hidden = part.dataset.step !== step;
  if (!dialog.open) dialog.showModal();
}

async function make() {
  const { url, is_reachable } = await request("POST", `api/tables/${code}/seats/${seat}/link`, {});
  if (is_reachable) await showLinks(dialog, [url]);
  showStep(is_reachable ? "made" : "unreachable");
  dialog.querySelector("[data-step]:not([hidden]) button")?.focus();
}

async function open({ dataset }) {
  seat = dataset.seatLink;
  dialog.querySelector("h2").textContent = dataset.title;
  dialog.querySelector("[data-text]").textContent = dataset.text;
  if ("replaces" in dataset) showStep("ask");
  else await make();
}

let isWorking = false;

// A double tap must not make two links, of which the one that is shown might be the older.
document.addEventListener("click", async ({ target }) => {
  const control = target.closest("[data-seat-link], [data-make-link]");
  if (!control || isWorking) return;
  isWorking = true;
  await ("makeLink" in control.dataset ? make() : open(control)).catch(explain);
  isWorking = false;
});
dialog?.addEventListener("reachable", (event) => {
  event.preventDefault();
  make().catch(explain);
});
dialog?.addEventListener("close", () => dialog.querySelector("[data-links]").replaceChildren());
