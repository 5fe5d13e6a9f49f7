import type { Signal } from "./signal.ts";

/** Whether the page is in view. */
export const visibility: Omit<Signal<boolean>, "set"> = {
  get: () => document.visibilityState === "visible",
  subscribe(changed) {
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  },
};
