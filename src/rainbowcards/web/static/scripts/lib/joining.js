// Sitting down at a table: as a newcomer, as a guest who is back in a lobby, or by a link.

import { admit, admitAgain, getCookie } from "./admission.js";
import { explain, request } from "./api.js";
import { readLink } from "./links.js";

const newcomers = (form) =>
  [...form.querySelectorAll(".newcomer")].filter((part) => part.lastElementChild.offsetParent);

let remembered = null; // this device's players
let isFirstOffer = true;

/**
 * Give each newcomer a button for each of this device's players. A new drawing takes those buttons away.
 * @param {HTMLFormElement} form
 */
async function offerRemembered(form) {
  if (!remembered) getCookie();
  remembered ??= request("GET", "players.json").catch(() => []);
  const named = (await remembered).filter(({ name }) => name);
  for (const box of form.querySelectorAll("[data-remembered]:empty")) {
    const part = box.closest(".newcomer");
    for (const { name, avatar } of named) {
      const animal = part.querySelector(`[name^="avatar-"][value="${avatar}"]`);
      const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
      button.append(animal.parentElement.querySelector(".face").cloneNode(true), name);
      button.addEventListener("click", () => {
        part.querySelector("input.field").value = name;
        animal.click();
      });
      box.append(button);
    }
  }
  // A device with one player is that player's own, unless they sit here already.
  const isOwn = isFirstOffer && named.length === 1 && !("seated" in form.dataset);
  isFirstOffer = false;
  if (isOwn && !form.querySelector(".newcomer input.field").value)
    form.querySelector("[data-remembered] button").click();
}

/** Tick a free animal and arm for each newcomer, and keep the one just picked. The table has the last word. */
function tickFreePicks(picked) {
  const form = document.querySelector("form[data-join]");
  if (!form) return;
  offerRemembered(form);
  for (const field of ["avatar", "arm"]) {
    const groups = newcomers(form).map((part) => [...part.querySelectorAll(`[name^="${field}-"]:enabled`)]);
    const taken = new Set();
    const rank = (group) => group.includes(picked) + group.some(({ checked }) => checked);
    for (const group of groups.sort((a, b) => rank(b) - rank(a))) {
      const free = group.filter(({ value }) => !taken.has(value));
      const choice = free.find(({ checked }) => checked) ?? free[0];
      if (choice) choice.checked = true;
      taken.add(choice?.value);
    }
  }
  form.querySelector(".hands:not(:has(:checked)) input")?.click();
}

const code = document.querySelector("[data-table]").dataset.table;
let joining = false;

/** One attempt at a time to sit down. Once it has worked, the table is shown as this device's. */
async function sitDown(attempt) {
  if (joining) return;
  joining = true;
  try {
    if (await attempt()) return location.replace(`t/${code}`);
  } catch (error) {
    explain(error);
  }
  joining = false;
}

/** @param {HTMLElement} button */
async function takeBack({ dataset }) {
  await admit(`t/${code}/take-back`, { seat: Number(dataset.takeBack) });
  return true;
}

function join(form) {
  const players = newcomers(form).map((part) => {
    const arm = part.querySelector('[name^="arm-"]:checked')?.value;
    const name = part.querySelector("input.field").value.replace(/[\p{Cc}\p{Cs}]/gu, " ");
    const avatar = part.querySelector('[name^="avatar-"]:checked')?.value;
    return { name, avatar, arm: arm && Number(arm) };
  });
  // A guest who overlooks her own face, and types her name again, must not be dealt in twice.
  const name = players.length === 1 && players[0].name.trim().toLowerCase();
  const own = [...document.querySelectorAll("[data-take-back]")].find(
    (each) => each.dataset.name.toLowerCase() === name,
  );
  if (name && own) return takeBack(own);
  const isShared = players.length > 1 || "seated" in form.dataset;
  const { hands, away } = form.elements;
  const choices = { open_hands: isShared && hands.value === "open", away_answer: away?.checked ? away.value : null };
  return admit(`t/${code}/join`, { players, ...choices });
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.join) return;
  event.preventDefault();
  sitDown(() => join(event.target));
});
document.addEventListener("change", ({ target }) => tickFreePicks(target));

const gathering = document.querySelector(".gathering");
if (gathering)
  new MutationObserver(() => tickFreePicks()).observe(gathering, { subtree: true, childList: true, attributes: true });
tickFreePicks();

// Once the cards are dealt, the table must look just as it does after a reload.
const lobby = document.querySelector(".lobby");
const leaveLobby = () => {
  for (const styles of document.querySelectorAll("link[data-lobby]")) styles.disabled = !lobby.matches(".lobby");
};
if (lobby) new MutationObserver(leaveLobby).observe(lobby, { attributeFilter: ["class"] });

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-take-back]");
  if (button) sitDown(() => takeBack(button));
});

const followLink = () => readLink(location.hash).secret && location.replace(`arrive?table=${code}${location.hash}`);
addEventListener("hashchange", followLink);
followLink();

export const askAgain = () => sitDown(() => admitAgain(code));
