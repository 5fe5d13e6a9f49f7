import { NOT_LOADED } from "../ui/deferred.tsx";

/** For the home screen, which can be drawn without the code that runs a match. */
export function loadOpenMatch(): Promise<typeof import("./open-match.ts")> {
  return import("./open-match.ts").catch(() => Promise.reject(new Error(NOT_LOADED)));
}
