// A guided game: only the scripted move can be tapped, a finger points at it, and each caption is spoken.

import { explain, request } from "../lib/api.js";
import { settings, stored } from "../lib/settings.js";
import { announce, speak } from "../lib/speech.js";
import { begin, onAction, show, stage } from "../lib/stage.js";

const progress = document.querySelector("progress");
const finger = document.querySelector("template#finger").content.firstElementChild;
const rules = document.querySelector('a[href^="rules/"]');
const lesson = `learn/${progress.dataset.game}`;

onAction(async () => {
  try {
    const { step, drawings } = await request("GET", `${lesson}/${progress.value}/next`);
    progress.value = step;
    history.replaceState(null, "", `${lesson}/${step}`);
    rules.search = `back=/${lesson}/${step}`;
    for (const drawing of drawings) show(drawing);
  } catch (error) {
    explain(error);
  }
});

stage.addEventListener("asked", () => {
  const caption = stage.querySelector("h1").textContent;
  const result = stage.querySelector(".result");
  // With speech on, the stage itself says each question.
  if (settings.speech ? result : settings.sound || (settings.narration && stored("listener"))) speak(caption);
  if (result) {
    announce(caption);
    result.append(document.querySelector("template#for-real").content.cloneNode(true));
    result.querySelector("a").focus();
  }
  // The finger is inside the control, so it goes wherever that goes.
  stage.querySelector("[data-fan-out], [data-move]")?.append(finger);
});

begin();
