// A guided game: only the scripted move can be tapped, a finger points at it, and each caption is spoken.

import "./base.js";
import { explain, request } from "../lib/api.js";
import { startFinale } from "../lib/finale.js";
import { pointAt } from "../lib/finger.js";
import { announce } from "../lib/speech.js";
import { begin, onAction, show, stage } from "../lib/stage.js";

const progress = document.querySelector("progress");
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
  pointAt([...stage.querySelectorAll("[data-fan-out], [data-move]")].slice(0, 1));
  const result = stage.querySelector(".result");
  if (!result) return;
  announce(stage.querySelector("h1").textContent);
  result.append(document.querySelector("template#for-real").content.cloneNode(true));
  result.querySelector("a").focus();
  startFinale();
});

begin();
