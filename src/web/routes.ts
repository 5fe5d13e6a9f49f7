/** Addresses are hashes, `#/review/4be1`, so that any static host can serve them. */
import { useSyncExternalStore } from "react";

export type Place =
  "" | "new" | "rules" | "play" | "history" | "scores" | "replay" | "review" | "friend" | "m";

export function href(place: Place, id?: string): string {
  return `#/${place}${id === undefined ? "" : `/${encodeURIComponent(id)}`}`;
}

export function go(address: string): void {
  location.assign(address);
}

/** Goes on without leaving a stop for the back button. */
export function redirect(address: string): void {
  location.replace(address);
}

function subscribe(changed: () => void): () => void {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function useRoute(): { place: string; id: string } {
  const [, place = "", id = ""] = useSyncExternalStore(subscribe, () => location.hash).split("/");
  return { place, id: decode(id) };
}
