import type { Language } from "../../client/workshop/versions.ts";

/** Has the service worker keep the workshop's files, and Python's once that has been used. A player's cache has neither. */
export function keepOffline(language: Language): void {
  void navigator.serviceWorker?.ready.then(({ active }) => {
    active?.postMessage("workshop");
    if (language === "python") active?.postMessage("python");
  });
}
