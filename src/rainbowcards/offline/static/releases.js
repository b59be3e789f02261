// Getting the app's files onto the device, and changing to a newer release.
//
// A release is a service worker. A newer one installs only once it has every file, and then waits for its turn.

import { Fault } from "./notices.js";
import { within } from "./waiting.js";

const KEEP_AWAKE_MS = 10000;
const PATIENCE_SECONDS = 45;
const QUIET_SECONDS = 6;
const { serviceWorker } = navigator;
let registration;
let isMakingWay = false;

/** Resolves to whether `worker` reaches that state, or a later one, and is not thrown away. */
function reaches(worker, ...states) {
  return new Promise((resolve) => {
    const look = () => [...states, "redundant"].includes(worker.state) && resolve(worker.state !== "redundant");
    worker.addEventListener("statechange", look);
    look();
  });
}

const nextController = () => new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));

function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Have a release take this page and fetch what it lacks. It answers soon, with its progress if not its version. */
function check(worker) {
  const replaced = reaches(worker).then(() => ({ fault: "cut-off", cause: "The release was replaced" }));
  return within(PATIENCE_SECONDS, "The service worker", Promise.race([ask(worker, "check"), replaced]));
}

async function follow(worker, onProgress) {
  for (;;) {
    const { version, fault, cause, progress } = await check(worker);
    if (fault) throw new Fault(fault, { cause });
    if (version) return version;
    onProgress(progress);
  }
}

async function register() {
  const found = await serviceWorker.getRegistration("./");
  registration = found?.active && found.scope === new URL("./", location.href).href ? found : null;
  registration ??= await serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, "activated"))) throw new TypeError("The service worker was not installed");
  if (serviceWorker.controller?.scriptURL !== worker.scriptURL) await Promise.all([nextController(), check(worker)]);
}

/**
 * Resolves once a release answers this page's requests. Throws a Fault.
 * @param {{onWaiting: () => void, onReplaced: () => void}} listeners Of a newer release, and of its taking over.
 */
export async function connect({ onWaiting, onReplaced }) {
  try {
    await within(PATIENCE_SECONDS, "Registering", register());
  } catch (cause) {
    throw new Fault(["TypeError", "TimeoutError"].includes(cause.name) ? "cut-off" : "blocked", { cause });
  }
  serviceWorker.addEventListener("controllerchange", onReplaced);
  const watch = () => registration.installing && reaches(registration.installing, "installed").then(onWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  // A browser stops a service worker that hears nothing, even in a download, and waking it would delay a tap.
  setInterval(() => {
    registration.installing?.postMessage("stay");
    if (!isMakingWay) registration.active?.postMessage("stay");
  }, KEEP_AWAKE_MS);
}

/**
 * Resolves to the version on the device, once all of it is there. Throws a Fault.
 * @param {(share: number) => void} onProgress
 */
export async function download(onProgress) {
  const worker = registration.active;
  try {
    return await follow(worker, onProgress);
  } catch (fault) {
    // The host may have been given another release meanwhile, and no longer have the files of this one.
    await lookForUpdate();
    const newer = registration.installing ?? registration.waiting ?? registration.active;
    if (!newer || newer === worker) throw fault;
    await follow(newer, onProgress);
    await within(PATIENCE_SECONDS, "Installing", reaches(newer, "installed", "activating", "activated"));
    await takeUpdate(() => true);
    await within(PATIENCE_SECONDS, "Taking over", reaches(newer, "activated"));
    return download(onProgress);
  }
}

/** Ask the host for a newer release. With no network, nothing happens. */
export async function lookForUpdate() {
  if (registration) await within(PATIENCE_SECONDS, "Asking", registration.update()).catch(() => {});
}

/**
 * Ask a release that is waiting to take over. The browser decides when, and until then this one plays on.
 * @param {() => boolean} isStillWanted
 */
export async function takeUpdate(isStillWanted) {
  if (!registration?.waiting || !registration.active) return;
  // Chromium stops the old release once. A request at that moment starts it again, and the new one must then wait.
  await within(QUIET_SECONDS, "Waiting", ask(registration.active, "when-quiet")).catch(() => {});
  if (!isStillWanted()) return;
  isMakingWay = true;
  registration.waiting?.postMessage("activate");
}
