/** The list of tournaments that this device organises or plays in. */
import type { Address } from "../../protocol/link.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import { changeList, readList } from "../stored.ts";

export interface KeptTournament extends Address {
  readonly title: string;
  readonly game: string;
  readonly keptAt: number;
  readonly hasEnded: boolean;
}

const KEY = "kept tournaments";

/** The latest first. */
export function keptTournaments(device: Device): Promise<readonly KeptTournament[]> {
  return readList(device, KEY);
}

/** Adds a tournament to the list, or updates it. */
export function keepTournament(device: Device, address: Address, info: TournamentInfo): Promise<void> {
  const details = { title: info.title, game: info.game, hasEnded: info.status === "ended" };
  const update = (old?: KeptTournament): KeptTournament => ({
    ...address,
    ...details,
    keptAt: old?.keptAt ?? Date.now(),
  });
  return changeList(device, KEY, ({ id }) => id === address.id, update);
}

export function dropTournament(device: Device, address: Address): Promise<void> {
  return changeList<KeptTournament>(device, KEY, ({ id }) => id === address.id);
}
