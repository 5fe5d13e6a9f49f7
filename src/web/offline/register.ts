import { notify } from "../ui/notices.tsx";

function offerUpdate({ waiting, active }: ServiceWorkerRegistration): void {
  if (!waiting || !active) return;
  notify("A new release of Rushambo is ready.", {
    label: "Update",
    run: () => waiting.postMessage("update"),
  });
}

/** Enables offline use. */
export async function registerServiceWorker(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let release = serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      // The old release's files are gone, in every tab. Matches and code are saved, so reloading loses nothing.
      if (release) location.reload();
      release = serviceWorker.controller;
    });
    const registration = await serviceWorker.register("service-worker.js");
    offerUpdate(registration);
    const watch = (): void =>
      registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    watch();
    registration.addEventListener("updatefound", watch);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => void registration.update().catch(() => {}));
  } catch {
    // Only offline use depends on the service worker.
  }
}
