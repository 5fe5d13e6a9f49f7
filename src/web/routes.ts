/** Addresses are hashes, `#/review/4be1`, so that any static host can serve them. */
import { useSyncExternalStore } from "react";

export type Route =
  | ""
  | "new"
  | "rules"
  | "play"
  | "history"
  | "scores"
  | "replay"
  | "review"
  | "friend"
  | "daily"
  | "progress"
  | "link"
  | "workshop"
  | "m"
  | "tournament"
  | "t";

/** The id in the address of a match that has not been saved. */
export const UNSAVED = "unsaved";

export function href(route: Route, id?: string, part?: string): string {
  const rest = [id, part].filter((each) => each !== undefined).map(encodeURIComponent);
  return ["#", route, ...rest].join("/");
}

export function go(address: string): void {
  location.assign(address);
}

/** Navigates without adding a history entry. */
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

export function useRoute(): { route: string; id: string; part: string } {
  const [, route = "", id = "", part = ""] = useSyncExternalStore(subscribe, () => location.hash).split("/");
  return { route, id: decode(id), part };
}
