// A page that keeps what people have picked, and has the server draw what that leads to.

import { explain, request } from "./api.js";
import { patch } from "./patch.js";
import { store, stored } from "./settings.js";

// A copy that the browser kept for "back" would not know of a player or a deck that was changed meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * `main` has the picks that it was drawn for as `data-picks`. Each `data-region` is patched.
 * Changed picks are a draft, which the tab keeps until `forget`, whichever pages it visits.
 */
export class Redrawn {
  /**
   * @param {HTMLElement} main
   * @param {string} address
   * @param {string} subject tells the drafts of one address apart
   */
  constructor(main, address, subject) {
    this.main = main;
    this.address = address;
    this.picks = JSON.parse(main.dataset.picks);
    this.drawing = null;
    this.key = `draft ${address} ${subject}`;
  }

  /** The picks that this tab has left here, if any. */
  get draft() {
    return stored(this.key, "sessionStorage");
  }

  keep() {
    store(this.key, this.picks, "sessionStorage");
  }

  forget() {
    store(this.key, null, "sessionStorage");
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
      fresh.getElementById(open.id)?.toggleAttribute("open", true);
    }
    for (const region of document.querySelectorAll("[data-region]")) patch(region, fresh.getElementById(region.id));
    for (const input of document.querySelectorAll("[data-region] input")) {
      if (input.type === "radio") input.checked = input.defaultChecked;
      else if (input !== document.activeElement) input.value = input.defaultValue;
    }
    this.picks = JSON.parse(this.main.dataset.picks);
    this.keep();
  }

  redraw() {
    this.keep();
    this.drawing ??= this.draw()
      .catch((error) => {
        // Picks that the server refuses would spoil every later request.
        if (error.status === 422) this.picks = JSON.parse(this.main.dataset.picks);
        this.keep();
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
