/** The key of a device's link that this tab has opened. It outlasts a reload, until the person has said yes or no. */
import { linkedKey } from "../private-key.ts";
import { useSignal } from "../ui/signal.ts";

const ITEM = "rushambo opened link";

/** Stores a key, or with `null` forgets it, and returns the one that is stored. */
function kept(key: string | null | undefined): string | undefined {
  try {
    if (key === null) sessionStorage.removeItem(ITEM);
    else if (key !== undefined) sessionStorage.setItem(ITEM, key);
    return sessionStorage.getItem(ITEM) ?? undefined;
  } catch {
    // The storage is blocked.
    return key ?? undefined;
  }
}

export function useOpenedKey(): string | undefined {
  const opened = useSignal(linkedKey);
  return kept(opened?.id === "link" ? (opened.token ?? null) : undefined);
}

export function forgetOpenedKey(): void {
  linkedKey.set({ id: "link" });
}
