// A page that keeps what people have picked, and has the server draw what that leads to.

import { explain, request } from "./api.js";
import { patch } from "./patch.js";

/** `main` has the picks that it was drawn for as `data-picks`. Each `data-region` is patched. */
export class Redrawn {
  /**
   * @param {HTMLElement} main
   * @param {string} address
   */
  constructor(main, address) {
    this.main = main;
    this.address = address;
    this.picks = JSON.parse(main.dataset.picks);
    this.drawing = null;
  }

  /** One request at a time, until the drawing is that of the latest picks. */
  async draw() {
    let html;
    let sent;
    while (sent !== JSON.stringify(this.picks)) {
      sent = JSON.stringify(this.picks);
      html = await request("POST", this.address, this.picks);
    }
    const fresh = new DOMParser().parseFromString(html, "text/html");
    for (const open of document.querySelectorAll("details[open][id]")) {
      fresh.getElementById(open.id).toggleAttribute("open", true);
    }
    for (const region of document.querySelectorAll("[data-region]")) patch(region, fresh.getElementById(region.id));
    for (const input of document.querySelectorAll("[data-region] input")) {
      if (input.type === "radio") input.checked = input.defaultChecked;
      else if (input !== document.activeElement) input.value = input.defaultValue;
    }
    this.picks = JSON.parse(this.main.dataset.picks);
    history.replaceState(this.picks, "");
  }

  redraw() {
    // The picks outlast a reload or a look at the rules.
    history.replaceState(this.picks, "");
    this.drawing ??= this.draw()
      .catch((error) => {
        // Picks that the server refuses would spoil every later request.
        if (error.status === 422) this.picks = JSON.parse(this.main.dataset.picks);
        explain(error);
      })
      .finally(() => {
        this.drawing = null;
      });
    return this.drawing;
  }

  /** Wait until the page shows the picks. A drawing that failed has left it behind them. */
  async settle() {
    await this.drawing;
    if (JSON.stringify(this.picks) !== JSON.stringify(JSON.parse(this.main.dataset.picks))) await this.draw();
  }
}
