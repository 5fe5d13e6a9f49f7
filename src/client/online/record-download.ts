/** Fetching the record of a finished online match, and adding it to this device's history. */
import type { Match } from "../../core/match.ts";
import { readMatch } from "../../core/read-match.ts";
import { messageOf, ok, type Result } from "../../core/result.ts";
import type { Address } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { addFinishedMatch } from "../history/saved.ts";
import { seatPlayers } from "../players/players.ts";
import { fetchBody, pathOf } from "./api.ts";
import type { SeatToken } from "./seats.ts";

/** The history uses the start of the match's id, so that saving a match twice stores it once. */
const ID_LENGTH = 8;

export interface Download {
  readonly match: Match;
  /** Its id in this device's history, if it was saved there. */
  readonly savedAs?: string;
}

function historyIdOf({ id }: Address): string {
  return id.slice(0, ID_LENGTH);
}

export function isInHistory({ store }: Device, address: Address): Promise<boolean> {
  return store.load(historyIdOf(address)).then(Boolean, () => false);
}

/** Fetches the record, and saves it if this device had a seat. */
export async function downloadRecord(
  device: Device,
  address: Address,
  seatToken: Pick<SeatToken, "seat" | "startedAt"> | undefined,
  signal?: AbortSignal,
): Promise<Result<Download>> {
  const text = await fetchBody(address.server, `${pathOf(address)}/record`, (response) => response.text(), {
    signal,
  });
  const match = text.ok ? readMatch(device.games, text.value) : text;
  if (!match.ok) return match;
  if (!seatToken || !device.saves) return ok({ match: match.value });
  const { seat: ownSeat, startedAt } = seatToken;
  const id = historyIdOf(address);
  try {
    const { playerIds } = await seatPlayers(device, match.value.header, { ownSeat });
    // An online match earns no rating.
    const details = { id, ownSeat, playerIds, gains: [], startedAt, updatedAt: Date.now() };
    await addFinishedMatch(device.store, match.value, details);
    return ok({ match: match.value, savedAs: id });
  } catch (error) {
    device.warn(`${messageOf(error)} The match is not in your history yet.`);
    return ok({ match: match.value });
  }
}
