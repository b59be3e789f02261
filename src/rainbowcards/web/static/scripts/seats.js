// The page of seats: carrying them to another device, and what only the host can do.

import { explain, request } from "./api.js";
import { connect } from "./connection.js";
import "./joining.js";
import { showLinks } from "./links.js";
import { parse, patch } from "./patch.js";

const seats = document.getElementById("seats");
const carrying = document.getElementById("carry");
const api = `api/tables/${seats.dataset.table}`;
let offer;

const mine = () => seats.querySelectorAll("[data-carry]").length;

const connection = connect(`t/${seats.dataset.table}/seats/socket`, {
  onStatus: (online) => {
    document.getElementById("offline").hidden = online;
  },
  onDrawing: (html) => {
    const [before, focused] = [mine(), seats.contains(document.activeElement)];
    patch(seats, parse(html));
    if (mine() < before) carrying.close();
    if (focused && !seats.contains(document.activeElement)) document.getElementById("players-title").focus();
  },
});

const ACTIONS = {
  async carry({ dataset }) {
    const unreachable = carrying.querySelector("[data-unreachable]");
    if (dataset.carry === "again") {
      await request("POST", "api/lan", {});
      unreachable.remove();
      connection.reopen();
    } else {
      offer = dataset.carry === "all" ? {} : { seats: [Number(dataset.carry)] };
      if (unreachable) return carrying.showModal();
    }
    await showLinks(carrying, [(await request("POST", `${api}/carry`, offer)).url]);
  },
  async open({ dataset }) {
    // A table cannot be left to robots alone.
    document.querySelector(`#${dataset.open} .robots`)?.toggleAttribute("hidden", "lastPerson" in dataset);
  },
  async reseat(control) {
    const dialog = control.closest("dialog");
    await request("POST", `${api}/seats/${dialog.dataset.seat}`, JSON.parse(control.dataset.reseat));
    dialog.close();
  },
  async end(control) {
    await request("POST", `${api}/end`, {});
    control.closest("dialog").close();
  },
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
