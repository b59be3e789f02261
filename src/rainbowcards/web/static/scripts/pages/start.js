// The start page.

import "./base.js";
import "../lib/join-by-code.js";
import "../lib/put-away.js";

// The grown-ups' list makes way for whatever is chosen from it.
const list = document.querySelector("dialog#grown-ups");
list.addEventListener("click", ({ target }) => target.closest(".errands button") && list.close());

// A copy that the browser kept for "back" would lack the game that was just left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
