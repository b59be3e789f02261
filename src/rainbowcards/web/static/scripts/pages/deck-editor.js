// The picture editor for a deck.

import "./base.js";
import { listen, onFile, typed } from "../lib/actions.js";
import { request } from "../lib/api.js";
import { download } from "../lib/download.js";
import { Redrawn } from "../lib/redrawing.js";

const FILE_MS = 70000;

const cards = document.getElementById("cards");
const { game } = cards.dataset;
const query = new URLSearchParams(location.search);
const form = new Redrawn(cards, `deck-editor/${game}`, query.get("deck") ?? "new");
const exit = document.querySelector("header a");

/** What a deck says, in a form that can be compared. */
const contents = ({ name, cards, options }) =>
  JSON.stringify([
    name,
    options,
    ...Object.entries(cards)
      .filter(([, count]) => count)
      .sort(),
  ]);
const saved = contents(form.picks);

/**
 * Go back to the set-up that led here, which may be a class link's.
 * @param {string} [deck] the one to play there
 */
function leave(deck) {
  const address = new URL(exit.href);
  if (deck) address.searchParams.set("deck", deck);
  form.forget();
  location.replace(address);
}

/** The first of two taps marks a card, and the second, in the same group, swaps their items. */
function swap(control) {
  const marked = cards.querySelector('[data-swap][aria-pressed="true"]');
  marked?.setAttribute("aria-pressed", "false");
  if (marked === control) return;
  const { option, key, items, index } = JSON.parse(control.dataset.swap);
  const other = marked && JSON.parse(marked.dataset.swap);
  if (other?.key !== key) return control.setAttribute("aria-pressed", "true");
  const { options } = form.picks;
  const order = options[option]?.[key] ?? items;
  [order[index], order[other.index]] = [order[other.index], order[index]];
  options[option] = { ...options[option], [key]: order };
  form.redraw();
}

listen({
  swap,
  card(control) {
    const { card, by } = control.dataset;
    if (control.getAttribute("aria-disabled") === "true") return;
    form.picks.cards[card] = Math.max((form.picks.cards[card] ?? 0) + Number(by), 0);
    form.redraw();
  },
  async keep() {
    await request("POST", "api/device", {});
    await request("POST", `deck-editor/${game}/keep`, form.picks);
    await form.drawing;
    leave(form.picks.id);
  },
  async delete() {
    await request("DELETE", `deck-editor/${game}/${form.picks.id}`);
    leave();
  },
  discard: () => leave(),
  startFrom(control) {
    form.picks.cards = JSON.parse(control.dataset.startFrom);
    return form.redraw();
  },
  async saveFile() {
    const text = await request("POST", `deck-editor/${game}/file`, form.picks);
    download(new Blob([text], { type: "text/csv" }), `${form.picks.name || game}.csv`);
  },
});

cards.addEventListener("input", () => {
  form.picks.name = typed(cards.querySelector("input.field"));
  form.keep();
});

if (query.has("picks")) exit.href += `?${new URLSearchParams({ picks: query.get("picks") })}`;
exit.addEventListener("click", (event) => {
  if (contents(form.picks) === saved) return form.forget();
  event.preventDefault();
  document.querySelector("dialog#unsaved").showModal();
});

onFile(document.querySelector("input#file"), async (file) => {
  const fault = document.getElementById("file-fault");
  fault.hidden = true;
  try {
    const { notes, ...deck } = await request("POST", `upload/deck/${game}/draft`, file, FILE_MS);
    Object.assign(form.picks, deck);
    form.picks.name ||= file.name.replace(/\.\w+$/, "").slice(0, 60);
    document.getElementById("file-notes").textContent = notes.join("\n");
    await form.redraw();
  } catch (error) {
    if (!error.status) throw error;
    fault.lastElementChild.textContent = `${file.name}: ${error.message}`;
    fault.hidden = false;
  }
});

if (form.draft) {
  form.picks = form.draft;
  form.redraw();
}
