// Setting up a table. The page keeps the picks, and the server draws what they lead to.

import { admit } from "./admission.js";
import { explain, request } from "./api.js";
import { patch } from "./patch.js";
import { store, stored } from "./settings.js";
import { play } from "./sound.js";
import { speak } from "./speech.js";

const PRINTING_MS = 120000;

const setup = document.getElementById("setup");
const game = location.pathname.split("/").at(-1);
let picks = JSON.parse(setup.dataset.picks);
const offered = { ...picks.options };
const offeredPicks = JSON.stringify(picks);
let drawing = null;

/** One request at a time, until the drawing is that of the latest picks. */
async function draw() {
  let html;
  let sent;
  while (sent !== JSON.stringify(picks)) {
    sent = JSON.stringify(picks);
    html = await request("POST", `new/${game}`, picks);
  }
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const region of document.querySelectorAll("[data-region]")) patch(region, fresh.getElementById(region.id));
  for (const input of document.querySelectorAll("[data-region] input")) {
    if (input.type === "radio") input.checked = input.defaultChecked;
    else if (input !== document.activeElement) input.value = input.defaultValue;
  }
  picks = JSON.parse(setup.dataset.picks);
  history.replaceState(picks, "");
}

function redraw() {
  // The picks outlast a reload or a look at the rules, but a new visit starts afresh.
  history.replaceState(picks, "");
  drawing ??= draw()
    .catch((error) => {
      // Picks that the server refuses would spoil every later request.
      if (error.status === 422) picks = JSON.parse(setup.dataset.picks);
      explain(error);
    })
    .finally(() => {
      drawing = null;
    });
  return drawing;
}

/** A control in a seat's dialog changes that seat. */
function change(control, { options, ...changes }) {
  const seat = control.closest("[data-seat]")?.dataset.seat;
  if (seat) {
    picks.last_seat = Number(seat);
    document.body.classList.remove("remembers");
  }
  Object.assign(seat ? picks.seats[seat] : picks, changes);
  Object.assign(picks.options, options);
  return redraw();
}

async function upload(input) {
  const [file] = input.files;
  const fault = document.getElementById("deck-fault");
  fault.hidden = true;
  try {
    const { deck, notes } = await request("POST", `upload/deck/${game}?notes=true`, file);
    // The first offer leaves cards out, and a deck of one's own is meant to be played whole.
    for (const [name, value] of Object.entries(offered)) if (picks.options[name] === value) delete picks.options[name];
    await change(input, { deck, deck_name: file.name, deck_notes: notes });
  } catch (error) {
    if (!error.status) return explain(error);
    fault.lastElementChild.textContent = `${file.name}: ${error.message}`;
    fault.hidden = false;
    fault.scrollIntoView({ block: "nearest" });
  } finally {
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }
}

const ACTIONS = {
  change: (control) => change(control, JSON.parse(control.dataset.change)),
  say: (control) => void speak(control.dataset.say),
  async same() {
    // The players are the same for every game, and the rest is each game's own.
    Object.assign(picks, stored(`picks-${game}`), { seats: stored("seats") });
    document.body.classList.remove("remembers");
    await redraw();
    document.querySelector(".player").focus();
  },
  async add() {
    document.body.classList.remove("remembers");
    const seat = picks.seats.push({}) - 1;
    await redraw();
    document.querySelector(`[data-open="seat-${seat}"]`)?.focus();
    document.querySelector(`[data-open="seat-${seat}"]`)?.click();
  },
  async remove(control) {
    const dialog = control.closest("dialog");
    const seat = Number(dialog.dataset.seat);
    picks.seats.splice(seat, 1);
    if (picks.first >= seat) picks.first = picks.first > seat ? picks.first - 1 : 0;
    dialog.close();
    await redraw();
    document.querySelector(".player").focus();
  },
  async print() {
    const { deck, paper, ink_saving } = picks;
    const href = URL.createObjectURL(await request("POST", `print/${game}`, { deck, paper, ink_saving }, PRINTING_MS));
    Object.assign(document.createElement("a"), { href, download: `${game}.pdf` }).click();
  },
  async play() {
    await drawing;
    // A drawing that failed has left the page behind the picks.
    if (JSON.stringify(picks) !== JSON.stringify(JSON.parse(setup.dataset.picks))) await draw();
    const { code } = await admit("api/tables", JSON.parse(setup.dataset.request));
    if (JSON.stringify(picks) !== offeredPicks) {
      const { seats, ...rest } = picks;
      store("seats", seats);
      store(`picks-${game}`, rest);
    }
    location.assign(`t/${code}`);
    // The button stays busy until the page is left, so that a second tap makes no second table.
    await new Promise((resolve) => addEventListener("pagehide", resolve));
  },
};

const working = new Set();

document.addEventListener("click", async ({ target }) => {
  const control = target.closest("button");
  const action = control && Object.keys(ACTIONS).find((name) => name in control.dataset);
  if (!action || working.has(control)) return;
  play("tap");
  working.add(control);
  control.classList.add("working");
  try {
    await ACTIONS[action](control);
  } catch (error) {
    explain(error);
  } finally {
    working.delete(control);
    control.classList.remove("working");
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.type === "file") {
    if (target.files.length) upload(target);
  } else if (target.type === "radio") {
    play("tap");
    // A pick can bring a further question with it.
    change(target, JSON.parse(target.value)).then(() =>
      target.closest("fieldset")?.scrollIntoView({ block: "nearest" }),
    );
  } else {
    change(target, { [target.name]: target.value.replace(/[\p{Cc}\p{Cs}]/gu, " ") });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("dialog .field")) return;
  event.preventDefault();
  event.target.closest("dialog").close();
});

if (history.state?.seats) {
  picks = history.state;
  redraw();
} else if (stored("seats")) {
  document.body.classList.add("remembers");
}
