// The players that this device remembers, and the family's file.

import { listen, onFile } from "../lib/actions.js";
import { request } from "../lib/api.js";
import { savePlayerForms } from "../lib/player-form.js";
import { FILE_MS } from "../lib/saving-file.js";

async function showPlayers() {
  const fresh = new DOMParser().parseFromString(await request("GET", "players"), "text/html");
  for (const id of ["players", "forms"]) document.getElementById(id).replaceWith(fresh.getElementById(id));
}

async function add(file) {
  const added = document.getElementById("added");
  added.textContent = "";
  await request("POST", "api/device", {});
  const counts = await request("POST", "upload/family", file, FILE_MS);
  await showPlayers();
  added.textContent = added.dataset.text.replace(/\{(\w+)\}/g, (_, kind) => counts[kind]);
}

savePlayerForms(showPlayers);
listen({
  async delete({ dataset }) {
    await request("DELETE", `players/${dataset.delete}`);
    await showPlayers();
  },
});

onFile(document.querySelector("input#file"), add);
