/** What the expert remembers of a person: their finished matches, summarised by the game's `study`. */
import type { PastMatch } from "../../core/game.ts";
import { lookBack } from "../../core/look-back.ts";
import { readMatch } from "../../core/read-match.ts";
import type { GameTypes } from "../../core/rules.ts";
import { fold } from "../../core/text.ts";
import type { Device } from "../device.ts";
import { latestMatches, listMatches, type Seated, type SeatedMatch, seatOf } from "../players/matches.ts";
import { isDefaultName } from "../setup/default-names.ts";
import type { Setup } from "../setup/setup.ts";

export const LEARNING_LEVEL = "expert";

/** Bounds on how much is read, so that a long history does not delay the first move. */
const MATCHES_STUDIED = 30;
const LINES_STUDIED = 20_000;

/** When a player was last forgotten is stored under each of their ids. Release 1.0 stored it under `fold` of their name. */
export function forgottenKeys(matches: readonly Seated[], name: string): string[] {
  const ids = matches.flatMap((match) => match.playerIds[seatOf(match, name) ?? -1] ?? []);
  return [...new Set([...ids, fold(name)])].map((id) => `forgotten:${id}`);
}

/** Those of `matches` that a player has played since they last asked to be forgotten. Practice is left out. */
export async function matchesToStudy(
  { games, store }: Device,
  name: string,
  matches: readonly SeatedMatch[],
): Promise<SeatedMatch[]> {
  let since = 0;
  for (const key of forgottenKeys(matches, name))
    since = Math.max(since, Number((await store.read(key)) ?? 0));
  // An endless match need not have been ended, as long as its game keeps no secret until the end.
  const isReady = ({ outcome, game }: SeatedMatch): boolean =>
    outcome !== undefined || games.some(({ id, rules }) => id === game && rules.standings && !rules.reveal);
  return matches.filter(
    (match) =>
      isReady(match) &&
      match.steps > 0 &&
      !match.daily &&
      !match.practice &&
      match.updatedAt > since &&
      seatOf(match, name) !== undefined,
  );
}

/** Makes the expert start over with a player. Their matches and scores stay. */
export async function forget(device: Device, name: string): Promise<void> {
  for (const key of forgottenKeys(await listMatches(device), name)) await device.store.write(key, Date.now());
}

async function pastOf(
  device: Device,
  { game, header }: Setup,
  name: string,
): Promise<PastMatch<GameTypes>[]> {
  const latest = await latestMatches(device, game.id, name, MATCHES_STUDIED);
  const summaries = (await matchesToStudy(device, name, latest)).filter(
    (summary) => summary.game === game.id && (summary.copyOf ?? summary.id) !== header.id,
  );
  const past: PastMatch<GameTypes>[] = [];
  let linesLeft = LINES_STUDIED;
  for (const summary of summaries.slice(0, MATCHES_STUDIED)) {
    if (linesLeft === 0) break;
    const lines = (await device.store.load(summary.id))?.lines.split("\n", linesLeft) ?? [];
    linesLeft -= lines.length;
    const match = readMatch([game], lines.join("\n"));
    if (match.ok) past.push(lookBack(match.value, seatOf(summary, name) ?? 0));
  }
  return past;
}

/** The `memory` of a start message. There is none in a seeded or fresh game, or of a person with no name. */
export async function loadMemory(
  device: Device,
  setup: Setup,
  names: Seated["names"],
): Promise<unknown[] | undefined> {
  const { game, header, options } = setup;
  const isWanted = header.players.some(({ level }) => level === LEARNING_LEVEL);
  if (!game.study || !isWanted || options.fresh || options.seed !== undefined) return undefined;
  const memory: unknown[] = [];
  for (const name of names) {
    // A store that cannot be read is reported when the match is first saved.
    const past =
      name === null || isDefaultName(name) ? [] : await pastOf(device, setup, name).catch(() => []);
    memory.push(past.length > 0 ? game.study(past, header.config) : null);
  }
  return memory;
}
