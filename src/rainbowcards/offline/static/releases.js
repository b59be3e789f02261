// Getting the app's files onto the device, and changing to a newer release.
//
// A release is a service worker, which installs only once it has every file. A newer one then waits for its turn.

const KEEP_AWAKE_MS = 10000;
const { serviceWorker } = navigator;
let registration;

export class Fault extends Error {}

function reaches(worker, state) {
  return new Promise((resolve) => {
    const look = () => [state, "redundant"].includes(worker.state) && resolve(worker.state === state);
    worker.addEventListener("statechange", look);
    look();
  });
}

function check(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("check", [port2]);
  });
}

async function register() {
  try {
    return (await serviceWorker.getRegistration("./").then(own)) ?? (await serviceWorker.register("service-worker.js"));
  } catch (error) {
    throw new Fault(error instanceof TypeError ? "cut-off" : "blocked");
  }
}

const own = (found) => (found?.active && found.scope === new URL("./", location.href).href ? found : null);

/**
 * Resolves to the version on the device, once all of it is there. Throws a Fault, with the name of a notice.
 * @param {{onProgress: (share: number) => void, onUpdate: () => void}} listeners
 */
export async function install({ onProgress, onUpdate }) {
  let reported = "cut-off";
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data.progress) onProgress(data.progress);
    reported = data.fault ?? reported;
  });
  serviceWorker.startMessages();
  registration = await register();

  // A browser stops a service worker that hears nothing, even in a download, and waking it would delay a tap.
  setInterval(() => {
    for (const worker of [registration.installing, registration.active]) worker?.postMessage("stay");
  }, KEEP_AWAKE_MS);

  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, "activated"))) throw new Fault(reported);

  const watch = () => registration.installing && reaches(registration.installing, "installed").then(onUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  onUpdate();

  const { version, fault } = await check(worker);
  if (fault) throw new Fault(fault);
  if (!serviceWorker.controller) await new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  return version;
}

/** Ask the host for a newer release. With no network, nothing happens. */
export const lookForUpdate = () => registration?.update().catch(() => {});

/** Change to a release that is waiting, which loads the shell again. Returns whether one was waiting. */
export function takeUpdate() {
  const worker = registration?.active && registration.waiting;
  if (!worker) return false;
  reaches(worker, "activated").then(() => location.reload());
  worker.postMessage("take-over");
  return true;
}
