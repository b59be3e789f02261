// What the offline app's workers have, besides the globals of any worker.

declare module "*/pyodide.mjs" {
  export function loadPyodide(options: object): Promise<unknown>;
}

declare module "*/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<unknown>;
}

// TypeScript gives `self` one type in all workers, so the service worker's members are added to that.
interface WorkerGlobalScope {
  /** Written above the script by the build. */
  readonly release: { version: string; files: Record<string, [hash: string, size: number]> };
  readonly clients: Clients;
  readonly registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
}

interface WorkerGlobalScopeEventMap {
  activate: ExtendableEvent;
  fetch: FetchEvent;
  install: ExtendableEvent;
  message: ExtendableMessageEvent & MessageEvent;
}
