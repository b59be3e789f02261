// On the host computer: a link that gives a device its players back.

import { listen } from "./actions.js";
import { request } from "./api.js";
import "./links.js";
import { parse } from "./patch.js";

listen({
  async offer({ dataset }) {
    const dialog = document.getElementById("offer");
    dialog.lastElementChild.replaceWith(parse(await request("POST", "families/offer", { device: dataset.offer })));
    dialog.showModal();
  },
});
