// The page that every link leads to. Only a tap takes what it brings, as chat programs open links to draw a preview.

import "./base.js";
import { listen } from "../lib/actions.js";
import { admit, getCookie } from "../lib/admission.js";
import { reasonFor, request } from "../lib/api.js";
import { readLink } from "../lib/links.js";
import { parse } from "../lib/patch.js";

const arrival = document.getElementById("arrival");
const { table } = arrival.dataset;
const { secret = "" } = readLink(location.hash);
const goOn = () => location.replace(table ? `t/${table}` : "./");

listen({
  async arrive() {
    await admit(table ? `api/tables/${table}/arrive` : "families/arrive", { secret });
    goOn();
  },
});
addEventListener("hashchange", () => location.reload());

async function look() {
  const html = await request("POST", "arrive/look", { table, secret });
  if (!html) return goOn();
  getCookie();
  arrival.querySelector("[data-brings]").replaceWith(parse(html));
  arrival.querySelector("[data-arrive]").focus();
}

look().catch((error) => {
  arrival.querySelector("[data-refused]").hidden = false;
  arrival.querySelector(".fault").textContent = reasonFor(error);
});
