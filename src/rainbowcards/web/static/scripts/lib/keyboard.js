// Arrow keys that go round a group of controls, and whether the keyboard is in use at all.

const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const html = document.documentElement;

/**
 * If the key is an arrow, move the focus on to the next or the previous of these.
 * @param {KeyboardEvent} event
 * @param {Iterable<HTMLElement>} controls
 */
export function goRound(event, [...controls]) {
  const step = ARROWS[event.key];
  if (!step || !controls.length || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const index = controls.indexOf(document.activeElement);
  controls.at(index < 0 ? Math.min(step, 0) : (index + step) % controls.length).focus();
}

document.addEventListener("keydown", (event) => {
  html.classList.add("keyboard");
  const group = event.target.closest("[data-arrows]");
  if (group) goRound(event, group.querySelectorAll("button:enabled:not([data-close])"));
});
addEventListener("pointerdown", () => html.classList.remove("keyboard"));
