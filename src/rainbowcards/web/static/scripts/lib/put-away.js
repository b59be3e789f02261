// Putting an unfinished game away, and bringing it back.

import { listen } from "./actions.js";
import { request } from "./api.js";

listen({
  async putAway({ dataset }) {
    await request("POST", `put-away/${dataset.putAway}`, { on: JSON.parse(dataset.on) });
    location.reload();
  },
});
