// The start page: joining by code.

import { reasonFor, request } from "./api.js";
import "./links.js";

document.querySelector(".by-code").addEventListener("submit", async (event) => {
  event.preventDefault();
  // People also paste the whole link.
  const code = document
    .getElementById("code")
    .value.split("/t/")
    .at(-1)
    .split(/[/#?]/)[0]
    .replace(/[^\p{L}\d]/gu, "");
  const path = encodeURIComponent(code.toUpperCase() || "-");
  try {
    await request("GET", `api/tables/${path}`);
    location.assign(`t/${path}`);
  } catch (error) {
    document.getElementById("code-fault").textContent = reasonFor(error);
  }
});

// A copy that the browser kept for "back" would lack the game that was just left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
