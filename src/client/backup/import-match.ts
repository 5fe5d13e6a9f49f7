/** Adding one record to a device's history, and saying whose scores it counts for. */
import { isPerson } from "../../core/protocol.ts";
import { grouped, listOf } from "../../core/text.ts";
import type { PlayerId } from "../../store/types.ts";
import type { Device } from "../device.ts";
import type { Incoming } from "../history/merge.ts";
import { loadRoster, seated } from "../players/matches.ts";
import { listPlayers } from "../players/players.ts";
import { findId, isSameName } from "../players/roster.ts";
import { NO_NAME } from "../setup/default-names.ts";
import { EMPTY_BACKUP } from "./file.ts";
import { mergeFile } from "./merge.ts";

/**
 * A seat is this device's if it alone has the name of a player here. Where nobody has given a name yet, the only
 * person in a record is taken to be this device's too.
 */
async function claimSeats(device: Device, { summary }: Incoming): Promise<(PlayerId | null)[]> {
  const [roster, known] = [await loadRoster(device), await listPlayers(device)];
  const people = summary.players.filter(isPerson);
  const isUnnamed = known.every((name) => name === NO_NAME);
  return summary.players.map((player) => {
    const { name } = player;
    const isUnique = isPerson(player) && people.filter((each) => isSameName(each.name, name)).length === 1;
    const isKnown = name !== NO_NAME && known.some((each) => isSameName(each, name));
    return isUnique && (isKnown || (isUnnamed && people.length === 1))
      ? (findId(roster, name) ?? null)
      : null;
  });
}

/** Whether this very record is here, under any id. */
async function isStored({ store }: Device, { summary, lines }: Incoming): Promise<boolean> {
  for (const { id, game, steps } of await store.list())
    if (game === summary.game && steps === summary.steps && (await store.load(id))?.lines === lines)
      return true;
  return false;
}

/** Returns a sentence about what the match counts for, or `undefined` if it is here already. */
export async function importMatch(device: Device, match: Incoming): Promise<string | undefined> {
  if (await isStored(device, match)) return undefined;
  const summary = { ...match.summary, playerIds: await claimSeats(device, match) };
  const { known } = await mergeFile(device, device.ratings(), {
    ...EMPTY_BACKUP,
    matches: [{ ...match, summary }],
  });
  if (known > 0) return undefined;
  if (summary.practice) return "It was practice, so it changes no score or rating.";
  const counted = seated(await loadRoster(device), summary).names.flatMap((name, seat) => {
    const gain = summary.gains?.[seat];
    return name === null ? [] : `${name}${gain ? ` (${grouped(gain)} rating points)` : ""}`;
  });
  return counted.length > 0
    ? `It counts for ${listOf(counted)}.`
    : "None of its players has played here under that name, so it changes no score or rating.";
}
