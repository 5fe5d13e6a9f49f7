/**
 * A device's players, as plain data. A saved match holds a player's id, and the roster holds the name that the id has
 * now. An id is usually the folded name that the player first gave, so Ann has the same id on every device and needs no
 * entry until she is renamed. Ids that have the same name are one player.
 */
import * as z from "zod/mini";
import { isPerson } from "../../core/protocol.ts";
import { secureHex } from "../../core/random.ts";
import { foldName, parseName } from "../../core/text.ts";
import type { MatchSummary, PlayerId, Seating } from "../../store/types.ts";
import { isDefaultName, NO_NAME } from "../setup/default-names.ts";

export const playerIdShape = z.string().check(z.maxLength(1000));
export const nameShape = z.string().check(z.refine((text) => parseName(text).ok));

export const rosterShape = z.object({
  /** Whose device it is. A match that is played without a name is theirs. */
  owner: playerIdShape,
  /** Who played without a name under releases 1.0 and 1.1, which saved no ids. */
  nameless: playerIdShape,
  /** Of two names for one id, the one with the later `namedAt` wins. */
  names: z.array(z.object({ id: playerIdShape, name: nameShape, namedAt: z.number() })),
});

export type Roster = z.infer<typeof rosterShape>;

/** These start with a capital letter, so no folded name can be mistaken for one. */
const MADE_UP = "Id ";
const OPPONENT = "Opponent ";

/** The `namedAt` of a name that an owner has from another device's owner, and of a first name. Any rename is later. */
export const [BORROWED_NAME, FIRST_NAME] = [1, 2];

export function isSameName(a: string | null | undefined, b: string): boolean {
  return typeof a === "string" && foldName(a) === foldName(b);
}

/** The id's name now. `played` is the name in a match, which stands unless the player was renamed. */
export function nameOf({ names }: Roster, id: PlayerId, played: string): string {
  const name = names.find((each) => each.id === id)?.name;
  return name === undefined || isSameName(name, played) ? played : name;
}

export function ownerName(roster: Roster): string {
  return nameOf(roster, roster.owner, NO_NAME);
}

/** The id of the player who has a name now. There is none for a name that its last holder gave up. */
export function findId(roster: Roster, name: string): PlayerId | undefined {
  const [folded, listed] = [foldName(name), roster.names.find((each) => isSameName(each.name, name))?.id];
  return name !== NO_NAME && nameOf(roster, folded, name) === name ? folded : listed;
}

export function newPlayerId(): PlayerId {
  return MADE_UP + secureHex(8);
}

/** A time that makes a new name win, even if another device's clock is ahead. */
export function renamingTime({ names }: Roster): number {
  return names.reduce((time, { namedAt }) => Math.max(time, namedAt + 1), Date.now());
}

/** The roster in which each of these ids has the name. */
export function withName(roster: Roster, ids: Iterable<PlayerId>, name: string, namedAt: number): Roster {
  const renamed = new Set(ids);
  const others = roster.names.filter(({ id }) => !renamed.has(id));
  return { ...roster, names: [...others, ...[...renamed].map((id) => ({ id, name, namedAt }))] };
}

/** The roster in which an id has an entry, so that it goes by its player's name whatever a match calls them. */
export function withEntry(roster: Roster, id: PlayerId, name: string): Roster {
  return roster.names.some((each) => each.id === id) ? roster : withName(roster, [id], name, FIRST_NAME);
}

/**
 * Who sat in each seat. For a match that was saved without ids, they are worked out from its names. The opponents in
 * such an online match were listed in Scores, and still are, unless their name could be taken for this device's player.
 */
export function idsOf(roster: Roster, { players, playerIds, ownSeat, daily }: Seating): (PlayerId | null)[] {
  if (playerIds) return [...playerIds];
  return players.map((player, seat) => {
    const { name } = player;
    if (!isPerson(player)) return null;
    if (ownSeat !== undefined && seat !== ownSeat)
      return isDefaultName(name) || isSameName(players[ownSeat]?.name, name)
        ? null
        : OPPONENT + foldName(name);
    if (name !== NO_NAME) return foldName(name);
    return daily ? roster.owner : roster.nameless;
  });
}

export function isDevicePlayer(id: PlayerId | null | undefined): id is PlayerId {
  return typeof id === "string" && !id.startsWith(OPPONENT);
}

/** The roster for data that has none. Its owner is whoever last gave a name, or else whoever played the most. */
export function firstRoster(summaries: readonly MatchSummary[], lastName: string | undefined): Roster {
  const counts = new Map<string, number>();
  for (const { players, ownSeat = 0, playerIds } of summaries) {
    const player = players[ownSeat];
    if (!playerIds && player && isPerson(player) && (player.name === NO_NAME || !isDefaultName(player.name)))
      counts.set(player.name, 1 + (counts.get(player.name) ?? 0));
  }
  const name = lastName ?? [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? NO_NAME;
  // An old backup of this device then gives the same id as the device itself.
  const [oldest] = summaries.toSorted((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
  const nameless = oldest ? MADE_UP + oldest.id : newPlayerId();
  const owner = name === NO_NAME ? nameless : foldName(name);
  const names = [...new Map([[nameless, NO_NAME]]).set(owner, name)];
  return { owner, nameless, names: names.map(([id, given]) => ({ id, name: given, namedAt: 0 })) };
}
