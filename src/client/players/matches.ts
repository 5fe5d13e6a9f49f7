/** Saved matches, each with the players of this device who sat at it. */
import { at } from "../../core/lists.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName } from "../../core/text.ts";
import type { MatchSummary, PlayerId, Seating } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { listSaved } from "../history/listing.ts";
import type { MarkedSummary } from "../history/versions.ts";
import { NO_NAME } from "../setup/default-names.ts";
import { lastName } from "../setup/last-name.ts";
import { readStored } from "../stored.ts";
import {
  firstRoster,
  idsOf,
  isDevicePlayer,
  isSameName,
  nameOf,
  ownerName,
  type Roster,
  rosterShape,
} from "./roster.ts";

export const ROSTER_KEY = "players";

export interface Seated {
  readonly playerIds: readonly (PlayerId | null)[];
  /** By seat: what each of those players is called now. */
  readonly names: readonly (string | null)[];
}

export type SeatedMatch = MarkedSummary & Seated;

export async function storedRoster(device: Device): Promise<Roster | undefined> {
  return rosterShape.safeParse(await readStored(device, ROSTER_KEY)).data;
}

/** `listed` saves listing the store again. A store that cannot be read is reported when a match is first saved. */
export async function loadRoster(device: Device, listed?: readonly MatchSummary[]): Promise<Roster> {
  return (
    (await storedRoster(device)) ??
    firstRoster(listed ?? (await device.store.list().catch(() => [])), await lastName(device))
  );
}

/** The name of the player whom a typed name stands for. With none, or the default one, that is the owner. */
export async function playerCalled(device: Device, name: string = NO_NAME): Promise<string> {
  return name === NO_NAME ? ownerName(await loadRoster(device)) : name;
}

export function seated<Match extends Seating>(roster: Roster, match: Match): Match & Seated {
  const playerIds = idsOf(roster, match);
  const names = playerIds.map((id, seat) =>
    id === null ? null : nameOf(roster, id, at(match.players, seat).name),
  );
  return { ...match, playerIds, names };
}

/** The most recently played first. */
export async function listMatches(device: Device): Promise<SeatedMatch[]> {
  const summaries = await listSaved(device.store);
  const roster = await loadRoster(device, summaries);
  return summaries.map((summary) => seated(roster, summary));
}

/** At least a player's latest `count` matches of one game. It is quick however long the history is. */
export async function latestMatches(
  device: Device,
  game: string,
  name: string,
  count: number,
): Promise<SeatedMatch[]> {
  const roster = await loadRoster(device);
  const accepts = (seating: Seating): boolean => seatOf(seated(roster, seating), name) !== undefined;
  return (await listSaved(device.store, { game, count, accepts })).map((summary) => seated(roster, summary));
}

export function seatOf({ playerIds, names }: Seated, name: string): Seat | undefined {
  const seat = names.findIndex((each, place) => isDevicePlayer(playerIds[place]) && isSameName(each, name));
  return seat < 0 ? undefined : seat;
}

/** The names of the device's players who sat at these matches, in the order in which they first come. */
export function playersAt(matches: readonly Seated[]): string[] {
  const byFold = new Map<string, string>();
  for (const { playerIds, names } of matches)
    for (const [seat, name] of names.entries())
      if (name && isDevicePlayer(playerIds[seat]) && !byFold.has(foldName(name)))
        byFold.set(foldName(name), name);
  return [...byFold.values()];
}

/** Every id that a player has in the roster or at these matches. */
export function idsOfPlayer(roster: Roster, matches: readonly Seated[], name: string): Set<PlayerId> {
  const listed = roster.names.filter((each) => isSameName(each.name, name)).map(({ id }) => id);
  const played = matches.flatMap((match) => match.playerIds[seatOf(match, name) ?? -1] ?? []);
  return new Set([...listed, ...played]);
}
