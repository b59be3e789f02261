// The dialog in which a message or a link is sent. `data-message` names the route, beside this page, that draws it.

import { listen } from "./actions.js";
import { explain, request } from "./api.js";
import "./links.js";
import { parse } from "./patch.js";

const dialog = document.querySelector("dialog#message");
const code = document.querySelector("[data-table]")?.dataset.table;
/** @type {DOMStringMap} */
let asked;

async function draw() {
  const html = await request(
    "POST",
    `${code ? `t/${code}` : "families"}/${asked.message}`,
    JSON.parse(asked.body ?? "{}"),
  );
  dialog.querySelector("h2").textContent = asked.title;
  dialog.lastElementChild.replaceWith(parse(html));
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) dialog.querySelector("button").focus();
}

listen({
  message({ dataset }) {
    asked = { ...dataset };
    return draw();
  },
});
dialog?.addEventListener("reachable", (event) => {
  event.preventDefault();
  draw().catch(explain);
});
dialog?.addEventListener("close", () => dialog.lastElementChild.replaceChildren());
