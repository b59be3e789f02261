// Playing apart: whose turn it is in a hidden tab, what a player missed, and pictures.

import { change, explain, request } from "./api.js";
import { parse, patch } from "./patch.js";
import { settings, store, stored } from "./settings.js";
import { stage } from "./stage.js";
import "./messages.js";

const BUBBLE_MS = 6000;
const TABLES_REMEMBERED = 20;

const apart = document.getElementById("apart");
const { table: code, missed } = document.querySelector("[data-table]").dataset;
const icon = document.querySelector("link[rel=icon]");
const usual = { title: document.title, icon: icon.href };

/** How far this browser has shown the table, so that a reload shows nothing twice. */
const seen = { ...stored("seen")?.find((table) => table.code === code), code };

const gameAndViewer = () => `${stage.dataset.game} ${stage.dataset.viewer}`;

function remember(news) {
  const others = (stored("seen") ?? []).filter((table) => table.code !== code);
  store("seen", [Object.assign(seen, news), ...others].slice(0, TABLES_REMEMBERED));
}

/** How many of the latest events happened while this player was away from the table. */
export function missedEvents() {
  if (stage.dataset.opening || !apart.childElementCount) return 0;
  const [eventCount, firstEvent] = [stage.dataset.eventCount, stage.dataset.firstEvent].map(Number);
  const unseen = eventCount - (seen.game === gameAndViewer() ? seen.events : 0);
  return Math.max(0, Math.min(Number(missed), unseen, eventCount - firstEvent));
}

stage.addEventListener("shown", () => {
  if (apart.childElementCount) remember({ game: gameAndViewer(), events: Number(stage.dataset.eventCount) });
});

/** A tab's icon cannot refer to a sprite, so it is a copy of the piece. A spot marks this device's own move. */
async function iconOf(turn) {
  const [file, id] = turn.querySelector("use").getAttribute("href").split("#");
  const face = parse(await request("GET", file)).querySelector(`[id="${id}"]`).outerHTML;
  const spot = turn.dataset.turn === "mine" ? '<circle cx="25" cy="7" r="6" fill="#e0182d" stroke="#fff"/>' : "";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${face}<use href="#${id}"/>${spot}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function showTurn() {
  const turn = document.hidden && apart.querySelector("[data-turn]");
  const title = turn ? `${turn.dataset.turn === "mine" ? "● " : ""}${turn.textContent} · ${usual.title}` : usual.title;
  if (title === document.title) return;
  document.title = title;
  const href = turn ? await iconOf(turn.cloneNode(true)).catch(() => usual.icon) : usual.icon;
  if (title === document.title) icon.href = href;
}

function showPictures() {
  if (document.hidden) return;
  for (const sent of apart.querySelectorAll("[data-sent]")) {
    if (Number(sent.dataset.sent) <= seen.picture) continue;
    remember({ picture: Number(sent.dataset.sent) });
    if (settings.muted && !("own" in sent.dataset)) continue;
    const bubble = Object.assign(sent.cloneNode(true), { hidden: false });
    document.getElementById("bubbles").append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}

/** @param {string} html */
export function showApart(html) {
  patch(apart, parse(html));
  showTurn();
  showPictures();
}

document.addEventListener("visibilitychange", showTurn);
document.addEventListener("click", ({ target }) => {
  const picture = target.closest("#pictures [data-picture]")?.dataset.picture;
  const seat = Number(apart.querySelector("[data-sender]")?.dataset.sender);
  if (picture) change(`api/tables/${code}/pictures`, { seat, picture }).catch(explain);
});
