/** Taking in another device's players. Ids that are one player on either device stay one, under the latest name. */
import { foldName } from "../../core/text.ts";
import type { PlayerId } from "../../store/types.ts";
import { NO_NAME } from "../setup/default-names.ts";
import { BORROWED_NAME, FIRST_NAME, isSameName, type Roster } from "./roster.ts";

type Entry = Roster["names"][number];
type Entries = Map<PlayerId, Entry>;

/** Every device breaks a tie in the same way. */
function later(a: Entry | undefined, b: Entry): Entry {
  return a && (a.namedAt > b.namedAt || (a.namedAt === b.namedAt && a.name >= b.name)) ? a : b;
}

/**
 * The ids of each named player, with the folded name if that is free to stand for them. A first name only guesses who
 * played without one, so it ties an id to nobody once `latest` has another name for it.
 */
function playersIn({ names }: Roster, latest: Entries): PlayerId[][] {
  const listed = new Set(names.map(({ id }) => id));
  const players = new Map<string, PlayerId[]>();
  for (const { id, name, namedAt } of names.filter((entry) => entry.name !== NO_NAME)) {
    const folded = foldName(name);
    const ids = players.get(folded) ?? (listed.has(folded) ? [] : [folded]);
    if (namedAt > FIRST_NAME || isSameName(latest.get(id)?.name, name)) ids.push(id);
    players.set(folded, ids);
  }
  return [...players.values()];
}

/** Gives all of a player's ids the latest name that any has, and returns whether that changed one. */
function unite(ids: readonly PlayerId[], latest: Entries): boolean {
  const [first, ...others] = ids.flatMap((id) => latest.get(id) ?? []);
  if (!first) return false;
  const newest = others.reduce(later, first);
  const behind = ids.filter((id) => !isSameName(latest.get(id)?.name ?? id, newest.name));
  for (const id of behind) latest.set(id, { ...newest, id });
  return behind.length > 0;
}

/** If only one of the two owners has given a name, they are the same person. */
export function mergeRosters(own: Roster, other: Roster): Roster {
  const latest: Entries = new Map();
  const take = (entry: Entry): void => void latest.set(entry.id, later(latest.get(entry.id), entry));
  for (const entry of [...own.names, ...other.names]) take(entry);
  const players = [own, other].flatMap((roster) => playersIn(roster, latest));
  while (players.some((ids) => unite(ids, latest)));
  const owners = [own.owner, other.owner].map((id) => ({ id, name: latest.get(id)?.name ?? NO_NAME }));
  const [named, unnamed] = [true, false].map((is) => owners.find(({ name }) => (name !== NO_NAME) === is));
  if (named && unnamed) take({ id: unnamed.id, name: named.name, namedAt: BORROWED_NAME });
  return { ...own, names: [...latest.values()] };
}
