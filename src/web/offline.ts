import { signal } from "@preact/signals";

export const updateReady = signal(false);

/** Has the service worker keep the app's files, and notices when it has fetched a newer set. */
export function keepOffline(): void {
  try {
    const { serviceWorker } = navigator;
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      updateReady.value = controlled;
      controlled = true;
    });
    serviceWorker.register("./sw.js").catch(() => undefined);
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The app then works online only.
  }
}
