// Whether a launch starts from the snapshot, makes one, or does without.
//
// A launch is noted as failed before it begins, as one that crashes the tab can note nothing afterwards.

import { store, stored } from "./memory.js";

const MAX_FAILURES = 3; // in a row, after which this build makes no more snapshots
const { version } = document.body.dataset;
let before; // the note from before the launch that is under way

function note() {
  const kept = stored("snapshot");
  return kept?.version === version ? kept : { version, isUsable: false, failures: 0 };
}

const noteFailure = ({ failures }) => store("snapshot", { version, isUsable: false, failures: failures + 1 });

/** @returns {"restore" | "make" | "skip"} */
export function beginLaunch() {
  before = note();
  noteFailure(before);
  if (before.isUsable) return "restore";
  return before.failures < MAX_FAILURES ? "make" : "skip";
}

/** @param {"restored" | "made" | "none"} snapshot */
export function endLaunch(snapshot) {
  if (snapshot === "none") noteFailure(before);
  else store("snapshot", { version, isUsable: true, failures: snapshot === "made" ? before.failures : 0 });
  before = undefined;
}

/** The interpreter has failed after its start, and the snapshot may be why. */
export const distrustSnapshot = () => store("snapshot", { ...note(), isUsable: false });

// Leaving the app while it starts is no failure.
addEventListener("pagehide", () => before && store("snapshot", before));
document.addEventListener("visibilitychange", () => {
  if (before && document.hidden) store("snapshot", before);
  else if (before) noteFailure(before);
});
