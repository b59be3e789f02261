// Joining by code.

import { reasonFor, request } from "./api.js";
import { readLink } from "./links.js";

document.querySelector(".by-code")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  // People also paste a whole link, which may carry seats, and the message round it.
  const typed = document.querySelector("input#code").value;
  const { code = typed.replace(/[^\p{L}\d]/gu, ""), secret } = readLink(typed);
  const path = encodeURIComponent(code.toUpperCase() || "-");
  try {
    await request("GET", `api/tables/${path}`);
    location.assign(`t/${path}${secret ? `#seat=${secret}` : ""}`);
  } catch (error) {
    document.getElementById("code-fault").textContent = reasonFor(error);
  }
});
