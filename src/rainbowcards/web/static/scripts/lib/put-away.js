// Putting an unfinished game away, and bringing it back.

import { listen } from "./actions.js";
import { request, toast } from "./api.js";

listen({
  async putAway(control) {
    const { putAway: code, on, done } = control.dataset;
    await request("POST", `put-away/${code}`, { on: JSON.parse(on) });
    const game = control.closest("li");
    const neighbour = game.nextElementSibling ?? game.previousElementSibling;
    (neighbour ?? document).querySelector("a").focus();
    game.remove();
    toast(done);
  },
});
