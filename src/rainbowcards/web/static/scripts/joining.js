// Match down at a table: by the form for newcomers, or by a link that carries seats from another device.

import { explain, request } from "./api.js";
import "./links.js";

const newcomers = (form) =>
  [...form.querySelectorAll(".newcomer")].filter((part) => part.lastElementChild.offsetParent);

/** Give each newcomer an animal and an arm that are still free. The one just picked keeps its own. */
function settle(picked) {
  const form = document.querySelector("[data-join]");
  if (!form) return;
  for (const wish of ["avatar", "arm"]) {
    const groups = newcomers(form).map((part) => [...part.querySelectorAll(`[name^="${wish}-"]:enabled`)]);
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

let joining = false;

async function join(form) {
  const players = newcomers(form).map((part) => {
    const arm = part.querySelector('[name^="arm-"]:checked')?.value;
    return {
      name: part.querySelector(".field").value.replace(/[\p{Cc}\p{Cs}]/gu, " "),
      avatar: part.querySelector('[name^="avatar-"]:checked')?.value,
      arm: arm && Number(arm),
    };
  });
  const open_hands = players.length > 1 && form.elements.hands.value === "open";
  await request("POST", `api/tables/${form.dataset.join}/join`, { players, open_hands });
  location.replace(`t/${form.dataset.join}`);
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.join) return;
  event.preventDefault();
  if (joining) return;
  joining = true;
  join(event.target).catch((error) => {
    joining = false;
    explain(error);
  });
});
document.addEventListener("change", ({ target }) => settle(target));

const gathering = document.querySelector(".gathering");
if (gathering)
  new MutationObserver(() => settle()).observe(gathering, { subtree: true, childList: true, attributes: true });
settle();

// Once the cards are dealt, the table must look just as it does after a reload.
const lobby = document.querySelector(".lobby");
const leaveLobby = () => {
  for (const styles of document.querySelectorAll("link[data-lobby]")) styles.disabled = !lobby.matches(".lobby");
};
if (lobby) new MutationObserver(leaveLobby).observe(lobby, { attributeFilter: ["class"] });

async function arrive() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("carry");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  await request("POST", `api/tables/${document.querySelector("[data-table]").dataset.table}/arrive`, { secret });
  location.reload();
}

addEventListener("hashchange", () => arrive().catch(explain));
arrive().catch(explain);
