// Whether a launch starts from the snapshot, makes one, or does without.
//
// A launch is noted as failed before it begins, as one that crashes the tab can note nothing afterwards. The note is in
// the database, because localStorage loses its last seconds when a browser is killed.

import { transact } from "./database.js";
import { store, stored } from "./memory.js";

const KEY = "launch";
const MAX_FAILURES = 3; // in a row, after which this build makes no more snapshots
const { version } = document.body.dataset;
let before; // the note from before the launch that is under way

const note = (isUsable, failures) =>
  transact({ add: {}, put: { [KEY]: JSON.stringify({ version, isUsable, failures }) }, remove: [] });

/** Leaving the app while it starts is no failure. A page that is being closed can only use localStorage. */
const excuse = (isLeaving) => store("launch-left", (isLeaving && before) || null);

async function lastNote() {
  const kept = stored("launch-left") ?? JSON.parse((await transact({ read: KEY })).found?.[0]?.[1] ?? "null");
  return kept?.version === version ? kept : { version, isUsable: false, failures: 0 };
}

/** @returns {Promise<boolean>} */
export const hasSnapshot = async () => (await lastNote()).isUsable;

/** @returns {Promise<"restore" | "make" | "skip">} */
export async function beginLaunch() {
  before = await lastNote();
  excuse(false);
  note(false, before.failures + 1);
  if (before.isUsable) return "restore";
  return before.failures < MAX_FAILURES ? "make" : "skip";
}

/** @param {"restored" | "made" | "none"} snapshot */
export async function endLaunch(snapshot) {
  const { failures } = before;
  before = undefined;
  excuse(false);
  if (snapshot !== "none") await note(true, snapshot === "made" ? failures : 0);
}

/** The interpreter has failed after its start, and the snapshot may be why. */
export const distrustSnapshot = () => note(false, 1);

addEventListener("pagehide", () => before && excuse(true));
document.addEventListener("visibilitychange", () => before && excuse(document.hidden));
