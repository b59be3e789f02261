// The start page.

import "../lib/join-by-code.js";
import "../lib/put-away.js";

// A copy that the browser kept for "back" would lack the game that was just left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
