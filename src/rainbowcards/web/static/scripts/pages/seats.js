// The page of seats: names, leaving, and what only the host can do.

import "./base.js";
import { explain, request } from "../lib/api.js";
import { connect } from "../lib/connection.js";
import { askAgain } from "../lib/joining.js";
import "../lib/messages.js";
import { parse, patch } from "../lib/patch.js";

const seats = document.getElementById("seats");
const api = `api/tables/${seats.dataset.table}`;
let seen; // the version of the table when the host began to change it
let replacement;

const mine = () => seats.querySelectorAll('[data-message="carry"]').length;

const connection = connect(`t/${seats.dataset.table}/seats/socket`, {
  onStatus: (online) => {
    document.getElementById("offline").hidden = online;
  },
  onDrawing: (html) => {
    const [before, focused] = [mine(), seats.contains(document.activeElement)];
    patch(seats, parse(html));
    askAgain();
    if (mine() < before) document.querySelector("dialog#message").close();
    if (focused && !seats.contains(document.activeElement)) document.getElementById("players-title").focus();
  },
});

async function reseat({ seat, ...wanted }) {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  await request("POST", `${api}/seats/${seat}`, { ...wanted, version: seen });
}

async function confirmed(control, route, body) {
  await request("POST", `${api}/${route}`, body);
  control.closest("dialog").close();
}

const ACTIONS = {
  async open({ dataset }) {
    seen = Number(seats.dataset.version);
    const dialog = document.getElementById(dataset.open);
    // A dialog about a seat takes its number, and the sentences that name its player, from the button.
    dialog.dataset.seat = dataset.seat;
    dialog.dataset.warning = dataset.warning ?? "";
    if (["leave", "delete"].includes(dialog.id)) dialog.querySelector("p").textContent = dataset.warning;
    if (dataset.open === "rename") dialog.querySelector("input").value = dataset.name;
    // A table cannot be left to robots alone.
    dialog.querySelector(".robots")?.toggleAttribute("hidden", "lastPerson" in dataset);
  },
  async reseat(control) {
    const { seat, warning } = control.closest("dialog").dataset;
    replacement = { seat, ...JSON.parse(control.dataset.reseat) };
    if (!warning) return reseat(replacement);
    document.getElementById("replace-text").textContent = warning;
    document.querySelector("dialog#replace").showModal();
  },
  replace: () => reseat(replacement),
  leave: (control) => confirmed(control, "leave", { seat: Number(control.closest("dialog").dataset.seat) }),
  rename(control) {
    const dialog = control.closest("dialog");
    const name = dialog.querySelector("input").value.replace(/[\p{Cc}\p{Cs}]/gu, " ");
    return confirmed(control, "name", { seat: Number(dialog.dataset.seat), name });
  },
  giveUp: (control) => confirmed(control, "give-up", { version: seen }),
  end: (control) => confirmed(control, "end", { version: seen }),
  async delete() {
    // Otherwise the socket would bring the news first, and reload a page that is no longer there.
    connection.close();
    await request("DELETE", api);
    location.replace("./");
  },
};

document.addEventListener("click", ({ target }) => {
  const control = target.closest("button");
  const action = control && Object.keys(ACTIONS).find((name) => name in control.dataset);
  ACTIONS[action]?.(control).catch((error) => {
    connection.reopen();
    explain(error);
  });
});
