/** What the front ends say about linked devices. */
import type { RefusalCode } from "../../core/refusal-codes.ts";
import type { Refusal } from "../../core/result.ts";
import { counted } from "../../core/text.ts";
import { LINK_KEPT_DAYS } from "../../protocol/device-link.ts";
import { isOnlyLocal } from "../../protocol/link.ts";

export interface SyncReport {
  /** How many matches, or later states of one, came and went. */
  readonly received: number;
  readonly sent: number;
  readonly warning?: string;
  /** Set if news came from a device whose owner is another player. */
  readonly owners?: { readonly here: string; readonly there: string };
}

export const NOT_LINKED = "This device is not linked to another.";
export const WHAT_SERVER_HOLDS = `The server holds your data encrypted, and deletes it ${LINK_KEPT_DAYS} days after the last sync. Each device keeps its own copy.`;
export const UNLINKED = "This device is unlinked. It keeps all its data.";
export const REPLACED = "The old link has stopped working. Open the new one on each of your other devices.";
export const SEATS_STAY_OPEN =
  "Whoever had the old link keeps what they have fetched, and can still play in your unfinished online matches and their rematches.";
export const LEAVING_LINK =
  "This device is in another link. It will leave that one, and send all its matches, scores and seats to the new one.";
export const PARTLY_READ =
  "Some of what your other devices sent is left out: it needs a newer Rushambo or another game, or it is damaged.";

const ADVICE: Readonly<Partial<Record<RefusalCode, string>>> = {
  revoked: "Open the new link on this device, or unlink it.",
  quota: "New matches stay on this device. Deleting some and replacing the link makes room.",
};

/** The sentences to show with a device's private link. */
export function aboutLink(link: string): string[] {
  const about = [
    'Open this private link in a browser on your other device, or run "rushambo link" with it.',
    "Keep it to yourself: whoever has it can read and delete your matches, and play in your online seats.",
  ];
  const reach =
    "Only this machine can reach that address. For another, serve with --host 0.0.0.0, and start the link with the address that the server prints.";
  return isOnlyLocal(link) ? [...about, reach] : about;
}

/** Only a sync that a person starts can ask them for a password. */
export function describeSyncRefusal(
  { code, message }: Pick<Refusal, "code" | "message">,
  hasAsked: boolean,
): string {
  if (code === "password")
    return `The server has lost the link, and needs its password to open it again.${hasAsked ? "" : " Sync by hand to give it."}`;
  return code in ADVICE ? `${message} ${ADVICE[code]}` : message;
}

export function describeSync({ received, sent, owners }: SyncReport): string {
  const moved = `: fetched ${counted(received, "match", "matches")} and sent ${sent.toLocaleString("en")}`;
  const advice = owners
    ? ` This device's owner is ${owners.here}, and another's is ${owners.there}. If both are you, rename one to the other's name to join them.`
    : "";
  return `Up to date${received + sent > 0 ? moved : ""}.${advice}`;
}

export function describeLastSync(syncedAt: number | undefined): string {
  if (syncedAt === undefined) return "Not synced yet.";
  return `Last synced ${new Date(syncedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}.`;
}
