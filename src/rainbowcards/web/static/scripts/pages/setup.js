// Setting up a table.

import { download, listen, typed } from "../lib/actions.js";
import { admit, getCookie } from "../lib/admission.js";
import { request } from "../lib/api.js";
import "../lib/links.js";
import { parse } from "../lib/patch.js";
import { Redrawn } from "../lib/redrawing.js";
import { store, stored } from "../lib/settings.js";
import { play } from "../lib/sound.js";
import { speak } from "../lib/speech.js";

const PRINTING_MS = 120000;

const setup = document.getElementById("setup");
const game = location.pathname.split("/").at(-1);
const form = new Redrawn(setup, `new/${game}`);

/** A control in a seat's dialog changes that seat. */
function change(control, { options = {}, ...changes }) {
  const { picks } = form;
  const seat = control.closest("[data-seat]")?.dataset.seat;
  if (seat) picks.last_seat = Number(seat);
  Object.assign(seat ? picks.seats[seat] : picks, changes);
  Object.assign(picks.options, options);
  store(
    "listener",
    picks.seats.some(({ kind, reads }) => kind === "here" && !reads),
  );
  return form.redraw();
}

function sayThereIsNoRoom() {
  const dialog = document.querySelector("dialog#no-room");
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

listen({
  change: (control) => change(control, JSON.parse(control.dataset.change)),
  say: (control) => void speak(control.dataset.say),
  async add() {
    const seat = form.picks.seats.push({}) - 1;
    await form.redraw();
    document.querySelector(`[data-open="seat-${seat}"]`)?.focus();
    document.querySelector(`[data-open="seat-${seat}"]`)?.click();
  },
  async remove(control) {
    const { picks } = form;
    const dialog = control.closest("dialog");
    const seat = Number(dialog.dataset.seat);
    picks.seats.splice(seat, 1);
    if (picks.first >= seat) picks.first = picks.first > seat ? picks.first - 1 : 0;
    dialog.close();
    await form.redraw();
    document.querySelector(".player").focus();
  },
  async print() {
    const { deck, deck_options: options, paper, ink_saving } = form.picks;
    // The whole box is printed, whatever this evening's game leaves out of it.
    download(await request("POST", `print/${game}`, { deck, options, paper, ink_saving }, PRINTING_MS), `${game}.pdf`);
  },
  async link() {
    const html = await request("POST", `new/${game}/link`, { picks: form.picks, base: document.baseURI });
    const dialog = document.querySelector("dialog#shared");
    dialog.lastElementChild.replaceWith(parse(html));
    document.querySelector("dialog#grown-ups").close();
    dialog.showModal();
  },
  poster: () => print(),
  async play() {
    await form.settle();
    const { code, has_room } = await admit(`new/${game}/play`, { picks: form.picks });
    if (!has_room) await sayThereIsNoRoom();
    location.assign(`t/${code}`);
    // The button stays busy until the page is left, so that a second tap makes no second table.
    await new Promise((resolve) => addEventListener("pagehide", resolve));
  },
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "radio") {
    play("tap");
    // A pick can bring a further question with it.
    change(target, JSON.parse(target.value)).then(() =>
      target.closest("fieldset")?.scrollIntoView({ block: "nearest" }),
    );
  } else {
    change(target, { [target.name]: typed(target) });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("dialog .field")) return;
  event.preventDefault();
  event.target.closest("dialog").close();
});

getCookie();

if (history.state?.seats) {
  form.picks = history.state;
  form.redraw();
} else if ("first" in setup.dataset && stored("seats")) {
  // The first release kept the last set-up in the browser.
  Object.assign(form.picks, stored(`picks-${game}`), { seats: stored("seats") });
  form.redraw();
}
