/** Fetching the record of a finished online match, and adding it to this device's history. */
import type { Match } from "../../core/match.ts";
import { readMatch } from "../../core/read-match.ts";
import { messageOf, ok, type Result } from "../../core/result.ts";
import type { Address } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { addFinishedMatch } from "../history/saved.ts";
import { type OwnSeat, seatPlayers } from "../players/players.ts";
import { fetchBody, pathOf } from "./api.ts";
import { historyIdOf } from "./kept-seats.ts";

export interface Download {
  readonly match: Match;
  /** Its id in this device's history, if it was saved there. */
  readonly savedAs?: string;
}

export function isInHistory({ store }: Device, address: Address): Promise<boolean> {
  return store.load(historyIdOf(address)).then(Boolean, () => false);
}

/** Fetches the record, and saves it if this device had a seat. */
export async function downloadRecord(
  device: Device,
  address: Address,
  seatToken: OwnSeat | undefined,
  signal?: AbortSignal,
): Promise<Result<Download>> {
  const read = async (response: Response): Promise<{ text: string; endedAt: number }> => ({
    text: await response.text(),
    endedAt: Date.parse(response.headers.get("last-modified") ?? ""),
  });
  const answer = await fetchBody(address.server, `${pathOf(address)}/record`, read, { signal });
  if (!answer.ok) return answer;
  const match = readMatch(device.games, answer.value.text);
  if (!match.ok) return match;
  if (!seatToken || !device.saves) return ok({ match: match.value });
  // A server does not know when a match ended under an earlier release.
  const updatedAt = answer.value.endedAt >= 0 ? Math.min(answer.value.endedAt, Date.now()) : Date.now();
  const [ownSeat, startedAt] = [seatToken.seat, Math.min(seatToken.startedAt, updatedAt)];
  const id = historyIdOf(address);
  try {
    const { playerIds } = await seatPlayers(device, match.value.header, { own: seatToken });
    // An online match earns no rating.
    const details = { id, ownSeat, playerIds, gains: [], startedAt, updatedAt };
    await addFinishedMatch(device.store, match.value, details);
    return ok({ match: match.value, savedAs: id });
  } catch (error) {
    device.warn(`${messageOf(error)} The match is not in your history yet.`);
    return ok({ match: match.value });
  }
}
