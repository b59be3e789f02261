// The start page.

import "./join-by-code.js";
import "./put-away.js";

// A copy that the browser kept for "back" would lack the game that was just left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
