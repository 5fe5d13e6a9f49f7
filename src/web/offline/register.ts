import { notify } from "../ui/notices.tsx";

function offerRelease({ waiting, active }: ServiceWorkerRegistration): void {
  if (!waiting || !active) return;
  notify("A new release of Rushambo is ready.", {
    label: "Update",
    run: () => waiting.postMessage("update"),
  });
}

/** Plain HTTP on a home network has no service workers. The app then needs its server, and that is all. */
export async function workOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let release = serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      // The old release's files are gone, in every tab. Matches are saved, so reloading loses nothing.
      if (release) location.reload();
      release = serviceWorker.controller;
    });
    const registration = await serviceWorker.register("service-worker.js");
    offerRelease(registration);
    const watch = (): void =>
      registration.installing?.addEventListener("statechange", () => offerRelease(registration));
    watch();
    registration.addEventListener("updatefound", watch);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => void registration.update().catch(() => {}));
  } catch {
    // Nothing but offline use depends on it.
  }
}
