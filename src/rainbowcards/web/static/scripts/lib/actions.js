// Buttons that name what they do as a data attribute, and what people type or choose.

import { explain } from "./api.js";
import { play } from "./sound.js";

/**
 * A tap on a button with `data-NAME` runs `actions[NAME]`. The button takes no other tap until that is done.
 * @param {Record<string, (button: HTMLButtonElement) => unknown>} actions
 */
export function listen(actions) {
  const working = new Set();
  document.addEventListener("click", async ({ target }) => {
    const control = target.closest("button");
    const action = control && Object.keys(actions).find((name) => name in control.dataset);
    if (!action || working.has(control)) return;
    play("tap");
    working.add(control);
    control.classList.add("working");
    try {
      await actions[action](control);
    } catch (error) {
      explain(error);
    } finally {
      working.delete(control);
      control.classList.remove("working");
    }
  });
}

/**
 * Call `use` with each file that is chosen in an input.
 * @param {HTMLInputElement} input
 * @param {(file: File) => unknown} use
 */
export function onFile(input, use) {
  input.addEventListener("change", async () => {
    try {
      if (input.files.length) await use(input.files[0]);
    } catch (error) {
      explain(error);
    } finally {
      // Otherwise the same file, once mended, could not be chosen again.
      input.value = "";
    }
  });
}

/**
 * Text as it is typed, without what no name can hold.
 * @param {HTMLInputElement} input
 */
export const typed = (input) => input.value.replace(/[\p{Cc}\p{Cs}]/gu, " ");
