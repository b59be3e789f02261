// At a game's end, the discovery makes its sound and is named once it has come into the photograph.

import { narrate } from "./narration.js";
import { play } from "./sound.js";

const ARRIVING_MS = 1500; // as long as the animations in discoveries.css

const stage = document.getElementById("stage");
let arriving;

/** @param {HTMLElement} discovery */
function greet(discovery) {
  sizes.disconnect();
  play(discovery.dataset.sound);
  narrate(discovery.dataset.called);
}

// It has no size while the last events are acted out, or the treasure is being opened.
const sizes = new ResizeObserver(([{ target, contentRect }]) => {
  clearTimeout(arriving);
  if (contentRect.width) arriving = setTimeout(greet, ARRIVING_MS, target);
});

const watched = new WeakSet();
function watch() {
  const discovery = stage.querySelector(".discovery");
  if (!discovery || watched.has(discovery)) return;
  watched.add(discovery);
  sizes.observe(discovery);
}
stage.addEventListener("shown", watch);
watch();
