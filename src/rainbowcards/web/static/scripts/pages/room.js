// Making room in a full album.

import "./base.js";
import { listen } from "../lib/actions.js";
import { request } from "../lib/api.js";
import { FILE_MS } from "../lib/saving-file.js";

listen({
  async delete({ dataset }) {
    await request("DELETE", `make-room/${dataset.delete}`, undefined, FILE_MS);
    location.replace("album");
  },
});
