import { signal } from "./ui/signal.ts";

/** A tournament's, or a linked device's. */
const PRIVATE_LINK = /^(#\/(?:t\/)?([\w-]+))\/key\/([\w-]*)/;

/** The key of the private link that this tab last opened. `id` is the tournament's, or else "link". */
export const linkedKey = signal<{ readonly id: string; readonly token?: string } | undefined>(undefined);

/** Takes a private link's key out of the address bar and the tab's history, before any screen is loaded. */
export function hidePrivateKeys(): void {
  const hide = (): void => {
    const [, address, id, token = ""] = PRIVATE_LINK.exec(location.hash) ?? [];
    if (id === undefined) return;
    history.replaceState(null, "", address);
    linkedKey.set({ id, token });
  };
  hide();
  addEventListener("hashchange", hide);
}
