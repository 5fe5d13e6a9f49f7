/** Changing a device's players: a new one, a new name, or a new owner. */

import { isPerson } from "../../core/protocol.ts";
import type { Header } from "../../core/record.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { parseName, quote } from "../../core/text.ts";
import type { PlayerId, RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { isDefaultName, NO_NAME } from "../setup/default-names.ts";
import { lastName } from "../setup/last-name.ts";
import { readStored, writeStored } from "../stored.ts";
import { loadLedger, settleRatings } from "./ledger.ts";
import {
  idsOfPlayer,
  listMatches,
  loadRoster,
  playersAt,
  ROSTER_KEY,
  seated,
  storedRoster,
} from "./matches.ts";
import { findId, isSameName, nameOf, newPlayerId, ownerName, type Roster, withName } from "./roster.ts";

/** Stores a changed roster, and makes the set-up screens offer each player's new name in place of the old one. */
export async function saveRoster(device: Device, before: Roster, after: Roster): Promise<void> {
  if (JSON.stringify(await storedRoster(device)) === JSON.stringify(after)) return;
  await writeStored(device, ROSTER_KEY, after);
  const renamed = (name: string): string => {
    const id = isDefaultName(name) ? undefined : findId(before, name);
    return id === undefined ? name : nameOf(after, id, name);
  };
  const last = await lastName(device);
  if (last !== undefined && renamed(last) !== last) await writeStored(device, "name", renamed(last));
  for (const key of device.games.map(({ id }) => `choices:${id}`)) {
    const choices = await readStored<{ names?: string[] }>(device, key);
    if (choices?.names?.some((name) => renamed(name) !== name))
      await writeStored(device, key, { ...choices, names: choices.names.map(renamed) });
  }
}

function rename(device: Device, ratings: RatingStore, from: string, to: string): Promise<void> {
  return device.exclusively(async () => {
    const before = await loadLedger(device);
    const matches = before.matches.map((match) => seated(before.roster, match));
    const ids = idsOfPlayer(before.roster, matches, from).add(findId(before.roster, from) ?? newPlayerId());
    const roster = withName(before.roster, ids, to);
    await saveRoster(device, before.roster, roster);
    await settleRatings(ratings, before, { ...before, roster });
  });
}

/** The owner first, and then the others, the latest to play first. */
export async function listPlayers(device: Device): Promise<string[]> {
  const owner = ownerName(await loadRoster(device));
  return [owner, ...playersAt(await listMatches(device)).filter((name) => !isSameName(name, owner))];
}

export async function findPlayer(device: Device, typed: string): Promise<Result<string>> {
  const name = (await listPlayers(device)).find((each) => isSameName(each, typed));
  return name === undefined
    ? refuse("unknown", `Nobody called ${quote(typed)} has played on this device.`)
    : ok(name);
}

/**
 * Gives a player a new name, and returns it. Their scores, rating and streak go with them. Two players cannot be told
 * apart again once they share a name, so only the one called Player may take another's.
 */
export async function renamePlayer(
  device: Device,
  ratings: RatingStore,
  from: string,
  typed: string,
): Promise<Result<string>> {
  const to = parseName(typed);
  if (!to.ok) return to;
  if (isDefaultName(to.value)) return refuse("name", `${quote(to.value)} stands for somebody with no name.`);
  const others = [...(await listPlayers(device)), ...(await ratings.list()).map(({ name }) => name)];
  const isTaken = !isSameName(from, to.value) && others.some((name) => isSameName(name, to.value));
  if (isTaken && from !== NO_NAME) return refuse("name", `Another player here is called ${quote(to.value)}.`);
  await rename(device, ratings, from, to.value);
  return to;
}

/** From now on, matches that are played without a name are this player's. */
export async function makeOwner(device: Device, name: string): Promise<void> {
  const roster = await loadRoster(device);
  const owner = findId(roster, name) ?? newPlayerId();
  await saveRoster(device, roster, { ...withName(roster, [owner], name), owner });
}

/**
 * The first name that is given on a device becomes its owner's, so what they played without one stays theirs. If they
 * have played, the name must be a new one, and `mayBeGuest` says that even a new one is somebody else's.
 */
export async function nameOwner(
  device: Device,
  name: string,
  ratingFile?: string,
  mayBeGuest = false,
): Promise<void> {
  if (!device.saves || isDefaultName(name) || ownerName(await loadRoster(device)) !== NO_NAME) return;
  // A store that cannot be read is reported when the match is first saved.
  const matches = await listMatches(device).catch(() => undefined);
  const players = playersAt(matches?.filter(({ practice, isUntouched }) => !practice && !isUntouched) ?? []);
  const isGuest = players.includes(NO_NAME) && (mayBeGuest || players.some((each) => isSameName(each, name)));
  if (matches && !isGuest) await rename(device, device.ratings(ratingFile), NO_NAME, name);
}

/** The ids for a new match's people, or only for `ownSeat` if the others are elsewhere. */
export async function seatPlayers(
  device: Device,
  { players, practice, daily }: Header,
  { ownSeat, ratingFile }: { readonly ownSeat?: Seat; readonly ratingFile?: string },
): Promise<{ roster: Roster; playerIds: (PlayerId | null)[] }> {
  const names = players.map((player, seat) =>
    isPerson(player) && (ownSeat ?? seat) === seat ? player.name : null,
  );
  const first = names.find((name) => name !== null);
  if (first !== undefined && !practice) await nameOwner(device, first, ratingFile, daily !== undefined);
  const before = await loadRoster(device);
  let roster = before;
  const playerIds = names.map((name) => {
    if (name === null) return null;
    const known = name === NO_NAME ? roster.owner : findId(roster, name);
    if (known !== undefined) return known;
    const id = newPlayerId();
    roster = withName(roster, [id], name);
    return id;
  });
  await saveRoster(device, before, roster);
  return { roster, playerIds };
}
