// Joining by code.

import { reasonFor, request } from "./api.js";
import "./links.js";

document.querySelector(".by-code")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  // People also paste a whole link, which may carry seats, and the message round it.
  const typed = document.getElementById("code").value;
  const code = (typed.match(/\/t\/([^/#?\s]+)/)?.[1] ?? typed).replace(/[^\p{L}\d]/gu, "");
  const carried = typed.match(/#carry=[\w-]+/)?.[0] ?? "";
  const path = encodeURIComponent(code.toUpperCase() || "-");
  try {
    await request("GET", `api/tables/${path}`);
    location.assign(`t/${path}${carried}`);
  } catch (error) {
    document.getElementById("code-fault").textContent = reasonFor(error);
  }
});
