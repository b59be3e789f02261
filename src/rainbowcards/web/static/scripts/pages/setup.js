// Setting up a table.

import "./base.js";
import { listen, typed } from "../lib/actions.js";
import { admit, getCookie } from "../lib/admission.js";
import { request } from "../lib/api.js";
import { download } from "../lib/download.js";
import "../lib/links.js";
import { parse } from "../lib/patch.js";
import { Redrawn } from "../lib/redrawing.js";
import { settings, store, stored, toggle } from "../lib/settings.js";
import { play } from "../lib/sound.js";
import { speak } from "../lib/speech.js";

const PRINTING_MS = 120000;

const setup = document.getElementById("setup");
const game = location.pathname.split("/").at(-1);
const form = new Redrawn(setup, `new/${game}`, JSON.parse(setup.dataset.picks).link);

const sitsOpposite = () => Boolean(settings.opposite);
const hasListener = () => "listener" in setup.dataset;

/** A control in a seat's dialog changes that seat. */
async function change(control, { options = {}, ...changes }) {
  const { picks } = form;
  const seat = control.closest("[data-seat]")?.dataset.seat;
  if (seat) picks.last_seat = Number(seat);
  Object.assign(seat ? picks.seats[seat] : picks, changes);
  Object.assign(picks.options, options);
  if ("opposite" in changes && picks.opposite !== sitsOpposite()) toggle("opposite");
  await form.redraw();
  store("listener", hasListener());
}

/** Tell a child who does not read what they have picked. */
function say(text) {
  if (text && hasListener() && settings.narration) speak(text);
}

function sayThereIsNoRoom() {
  const dialog = document.querySelector("dialog#no-room");
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

listen({
  change(control) {
    say(control.dataset.spoken);
    return change(control, JSON.parse(control.dataset.change));
  },
  async remember(control) {
    const dialog = control.closest("dialog");
    await request("POST", `players/${control.dataset.remember}`, JSON.parse(control.dataset.changes));
    await form.redraw();
    dialog.querySelector(".foot [data-close]").focus();
  },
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
  async print(control) {
    await form.settle();
    const { deck, paper, ink_saving } = form.picks;
    const options = JSON.parse(control.dataset.print);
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
    form.forget();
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
    say(target.closest(".ways .pick")?.querySelector(".label").textContent);
    // A pick can bring a further question with it.
    change(target, JSON.parse(target.value)).then(() =>
      target.closest("fieldset")?.scrollIntoView({ block: "nearest" }),
    );
  } else {
    // Once a name is typed, it says who sits there, rather than the face that was tapped.
    change(target, { [target.name]: typed(target), ...(target.name === "name" && { player: null }) });
  }
});

getCookie();

// The deck editor comes back with the deck that it has saved. That counts once, and not again at a reload.
const address = new URL(location.href);
const saved = address.searchParams.has("deck") ? { deck_id: form.picks.deck_id } : null;
if (saved) {
  address.searchParams.delete("deck");
  history.replaceState(null, "", address);
}

if (form.draft || saved) {
  Object.assign(form.picks, form.draft, saved?.deck_id && saved);
  form.redraw();
} else if ("first" in setup.dataset && stored("seats")) {
  // The first release kept the last set-up in the browser.
  Object.assign(form.picks, stored(`picks-${game}`), { seats: stored("seats") });
  form.redraw();
}

// Sitting opposite is a setting of the device, which a table's menu changes too.
if (form.picks.opposite !== sitsOpposite()) {
  form.picks.opposite = sitsOpposite();
  form.redraw();
}
