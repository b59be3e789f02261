// The dialog in which a grown-up changes a remembered player.

import { typed } from "./actions.js";
import { explain, request } from "./api.js";

/**
 * Only what was touched, as a setting that a grown-up has chosen counts for more than a default.
 * @param {HTMLFormElement} form
 */
function changes(form) {
  const picked = (inputs) => Object.assign({}, ...inputs.map(({ value }) => JSON.parse(value)));
  const checked = [...form.querySelectorAll("input:checked")];
  const isGoal = (input) => input.closest("[data-goal]");
  const touched = checked.filter((input) => !input.hasAttribute("checked"));
  return {
    name: typed(form.querySelector("input.field")),
    ...picked(touched.filter((input) => !isGoal(input))),
    ...(touched.some(isGoal) && { goals: picked(checked.filter(isGoal)) }),
  };
}

/** @param {() => Promise<void>} showPlayers draws the players anew, with their dialogs */
export function savePlayerForms(showPlayers) {
  document.addEventListener("submit", async (event) => {
    const form = event.target.closest("form[data-player]");
    if (!form) return;
    event.preventDefault();
    try {
      await request("POST", `players/${form.dataset.player}`, changes(form));
      await showPlayers();
      document.querySelector(`[data-open="edit-${form.dataset.player}"]`)?.focus();
    } catch (error) {
      explain(error);
    }
  });
  // A dialog that is closed without saving opens next time with what is saved.
  const reset = ({ target }) => target.querySelector("form[data-player]")?.reset();
  document.addEventListener("close", reset, { capture: true });
}
