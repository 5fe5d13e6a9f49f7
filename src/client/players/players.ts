/** Changing a device's players: a new one, a new name, or a new owner. */

import { isPerson } from "../../core/protocol.ts";
import type { Header } from "../../core/record.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName, parseName, quote } from "../../core/text.ts";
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
import {
  BORROWED_NAME,
  FIRST_NAME,
  findId,
  isSameName,
  nameOf,
  newPlayerId,
  ownerName,
  type Roster,
  renamingTime,
  withEntry,
  withName,
} from "./roster.ts";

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

/** `named` gives the roster in which the player's ids have their new name. */
function rename(
  device: Device,
  ratings: RatingStore,
  from: string,
  named: (roster: Roster, ids: readonly PlayerId[]) => Roster,
): Promise<void> {
  return device.exclusively(async () => {
    const before = await loadLedger(device);
    const matches = before.matches.map((match) => seated(before.roster, match));
    const ids = idsOfPlayer(before.roster, matches, from).add(findId(before.roster, from) ?? newPlayerId());
    const roster = named(before.roster, [...ids]);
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
 * Gives a player a new name, and returns it. Their scores, rating and streak go with them. Taking another player's name
 * joins the two for good, so it is done only if `agrees` to a warning.
 */
export async function renamePlayer(
  device: Device,
  ratings: RatingStore,
  from: string,
  typed: string,
  agrees: (warning: string) => boolean | Promise<boolean>,
): Promise<Result<string>> {
  const to = parseName(typed);
  if (!to.ok) return to;
  if (isDefaultName(to.value)) return refuse("name", `${quote(to.value)} stands for somebody with no name.`);
  const names = [...(await listPlayers(device)), ...(await ratings.list()).map(({ name }) => name)];
  const other = names.find((name) => isSameName(name, to.value) && !isSameName(name, from));
  const warning = `Another player here is called ${other}. This joins ${from} and ${other} into one player, with the matches and ratings of both, and cannot be undone.`;
  if (other !== undefined && !(await agrees(warning))) return refuse("name", `${from} was not renamed.`);
  const name = other ?? to.value;
  await rename(device, ratings, from, (roster, ids) => withName(roster, ids, name, renamingTime(roster)));
  return ok(name);
}

/** From now on, matches that are played without a name are this player's. */
export async function makeOwner(device: Device, name: string): Promise<void> {
  const roster = await loadRoster(device);
  const owner = findId(roster, name) ?? newPlayerId();
  await saveRoster(device, roster, { ...withEntry(roster, owner, name), owner });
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
  if (!matches || isGuest) return;
  await rename(device, device.ratings(ratingFile), NO_NAME, (roster, ids) => {
    // A linked device's owner only borrows the name, as they may be giving their own at this moment.
    const own = ids.filter((id) => id === roster.owner || id === roster.nameless);
    return withName(withName(roster, ids, name, BORROWED_NAME), own, name, FIRST_NAME);
  });
}

/** A seat at an online match, as this device asked for it. The match may call its player something else. */
export interface OwnSeat {
  readonly seat: Seat;
  readonly name: string;
  readonly startedAt: number;
}

/** The player who had a name at some time, and has been renamed since. */
function formerHolder({ names }: Roster, name: string, time: number): PlayerId | undefined {
  return names.find(({ id, namedAt }) => id === foldName(name) && namedAt > time)?.id;
}

/** The ids for a new match's people, or only for its `own` seat if the others are elsewhere. */
export async function seatPlayers(
  device: Device,
  { players, practice, daily }: Header,
  { own, ratingFile }: { readonly own?: OwnSeat; readonly ratingFile?: string },
): Promise<{ roster: Roster; playerIds: (PlayerId | null)[] }> {
  const names = players.map((player, seat) =>
    isPerson(player) && (own?.seat ?? seat) === seat ? (own ?? player).name : null,
  );
  const first = names.find((name) => name !== null);
  if (first !== undefined && !practice) await nameOwner(device, first, ratingFile, daily !== undefined);
  const before = await loadRoster(device);
  let roster = before;
  const playerIds = names.map((name, seat) => {
    if (name === null) return null;
    const known =
      name === NO_NAME
        ? roster.owner
        : ((own && formerHolder(roster, name, own.startedAt)) ?? findId(roster, name));
    const id = known ?? newPlayerId();
    if (known === undefined || name !== players[seat]?.name) roster = withEntry(roster, id, name);
    return id;
  });
  await saveRoster(device, before, roster);
  return { roster, playerIds };
}
