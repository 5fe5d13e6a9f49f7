/** This device's keys to tournaments, and its list of them. */
import { messageOf } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import { type Address, formatTournamentLink } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";

export interface KeptTournament extends Address {
  readonly title: string;
  readonly game: string;
  readonly keptAt: number;
  readonly hasEnded: boolean;
}

/**
 * Whose key: the organiser's, that of the person who last entered here, that of a person whose request to enter
 * has had no answer, or that of a name.
 */
export type KeyHolder =
  "organiser" | "person" | "unanswered" | { readonly name: string; readonly bot?: boolean };

const LIST_KEY = "kept tournaments";
const MOST_KEPT = 50;

/** Each has an entry of its own, since a class's bots may enter from one folder at the same moment. */
function entryOf({ server, id }: Address, holder: KeyHolder): string {
  const who =
    typeof holder === "string" ? holder : `${holder.bot ? "bot" : "person"} ${foldName(holder.name)}`;
  return `${who}:${formatTournamentLink({ server, id })}`;
}

export async function readKey(
  device: Device,
  address: Address,
  holder: KeyHolder,
): Promise<string | undefined> {
  const token = await readStored(device, entryOf(address, holder));
  return typeof token === "string" ? token : undefined;
}

export async function writeKey(
  device: Device,
  address: Address,
  holder: KeyHolder,
  token: string,
): Promise<void> {
  if (!device.saves) return;
  await device.store
    .write(entryOf(address, holder), token)
    .catch((error: unknown) =>
      device.warn(`${messageOf(error)} If you leave, only your private link leads back.`),
    );
}

export function forgetKey(device: Device, address: Address, holder: KeyHolder): Promise<void> {
  return writeStored(device, entryOf(address, holder), null);
}

/** The tournaments that this device organises or plays in, the latest first. */
export async function keptTournaments(device: Device): Promise<readonly KeptTournament[]> {
  return (await readStored<KeptTournament[]>(device, LIST_KEY)) ?? [];
}

/** Lists a tournament, or without details takes it off the list. */
export async function listTournament(
  device: Device,
  { server, id }: Address,
  details?: Pick<KeptTournament, "title" | "game" | "hasEnded">,
): Promise<void> {
  const kept = await keptTournaments(device);
  const known = kept.find((each) => each.id === id);
  if (known?.hasEnded === details?.hasEnded) return;
  const own = details ? [{ server, id, ...details, keptAt: known?.keptAt ?? Date.now() }] : [];
  await writeStored(device, LIST_KEY, [...own, ...kept.filter((each) => each !== known)].slice(0, MOST_KEPT));
}
