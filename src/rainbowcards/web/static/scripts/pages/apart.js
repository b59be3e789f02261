// The page "Playing apart", on the host computer: the tunnel, and whether the home network opens at each start.

import "./base.js";
import { explain, request } from "../lib/api.js";

const LOOK_MS = 1000;
const tunnel = document.getElementById("tunnel");

function show({ state, url }) {
  const focused = tunnel.contains(document.activeElement) ? document.activeElement : null;
  for (const part of tunnel.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.includes(state);
  const address = tunnel.querySelector(".address");
  if (address.textContent !== (url ?? "")) address.textContent = url;
  if (focused?.hidden) tunnel.querySelector(".buttons > :not([hidden])").focus();
}

async function keepLooking() {
  show(await request("GET", "api/tunnel").catch(() => ({ state: "off" })));
  setTimeout(keepLooking, LOOK_MS);
}

async function act(control) {
  if (control.dataset.tunnel)
    return show(await request("POST", "api/tunnel", { on: control.dataset.tunnel === "true" }));
  const on = control.getAttribute("aria-checked") !== "true";
  await request("POST", "api/lan/at-start", { on });
  control.setAttribute("aria-checked", String(on));
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-tunnel], [data-at-start]");
  if (control) act(control).catch(explain);
});

if (tunnel) keepLooking();
