// On the host computer: a link that gives a device its players back.

import { listen } from "../lib/actions.js";
import { request } from "../lib/api.js";
import "../lib/links.js";
import { parse } from "../lib/patch.js";

listen({
  async offer({ dataset }) {
    const dialog = document.querySelector("dialog#offer");
    dialog.lastElementChild.replaceWith(parse(await request("POST", "families/offer", { device: dataset.offer })));
    dialog.showModal();
  },
});
