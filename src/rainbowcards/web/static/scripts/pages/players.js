// The players that this device remembers, and the family's file.

import "./base.js";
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
  added.textContent = added.dataset.opening;
  try {
    await request("POST", "api/device", {});
    const { html } = await request("POST", "upload/family", file, FILE_MS, { prefer: "return=representation" });
    added.innerHTML = html;
  } catch (error) {
    added.replaceChildren();
    throw error;
  }
  await showPlayers();
  added.scrollIntoView({ block: "nearest" });
}

savePlayerForms(showPlayers);
listen({
  async delete({ dataset }) {
    await request("DELETE", `players/${dataset.delete}`);
    await showPlayers();
  },
});

onFile(document.querySelector("input#file"), add);
