/** What the expert remembers of a person: their finished matches, summarised by the game's `study`. */
import type { Game, PastMatch } from "../../core/game.ts";
import { lookBack } from "../../core/look-back.ts";
import { isPerson, type Player } from "../../core/protocol.ts";
import { readMatch } from "../../core/read-match.ts";
import type { GameTypes } from "../../core/rules.ts";
import { fold, foldName } from "../../core/text.ts";
import type { MatchStore, MatchSummary } from "../../store/types.ts";
import { isDefaultName, type Setup } from "../setup/setup.ts";

export const LEARNING_LEVEL = "expert";

/** Bounds on how much is read, so that a long history does not delay the first move. */
const MATCHES_STUDIED = 30;
const LINES_STUDIED = 20_000;

const forgottenKey = (folded: string): string => `forgotten:${folded}`;

/** When a person was last forgotten. Rushambo 1.0 kept that under `fold`, which tells apart names that look alike. */
async function forgottenAt(store: MatchStore, name: string): Promise<number> {
  return Number(
    (await store.read(forgottenKey(foldName(name)))) ?? (await store.read(forgottenKey(fold(name)))) ?? 0,
  );
}

function seatOf(name: string, players: readonly Player[]): number {
  return players.findIndex((player) => isPerson(player) && foldName(player.name) === foldName(name));
}

/** A person's finished matches since they last asked to be forgotten, newest first. `listed` saves listing the store again. */
export async function matchesToStudy(
  store: MatchStore,
  name: string,
  listed?: readonly MatchSummary[],
): Promise<MatchSummary[]> {
  const since = await forgottenAt(store, name);
  return (listed ?? (await store.list())).filter(
    ({ outcome, updatedAt, players, daily }) =>
      outcome && !daily && updatedAt > since && seatOf(name, players) >= 0,
  );
}

/** Makes the expert start over with a person. Their matches and scores stay. */
export function forget(store: MatchStore, name: string): Promise<void> {
  return store.write(forgottenKey(foldName(name)), Date.now());
}

async function pastOf(store: MatchStore, game: Game, name: string): Promise<PastMatch<GameTypes>[]> {
  const listed = await store.list({
    game: game.id,
    count: MATCHES_STUDIED,
    accepts: (players) => seatOf(name, players) >= 0,
  });
  const summaries = (await matchesToStudy(store, name, listed)).filter(
    (summary) => summary.game === game.id && summary.steps > 0,
  );
  const past: PastMatch<GameTypes>[] = [];
  let linesLeft = LINES_STUDIED;
  for (const { id, players } of summaries.slice(0, MATCHES_STUDIED)) {
    if (linesLeft === 0) break;
    const lines = (await store.load(id))?.lines.split("\n", linesLeft) ?? [];
    linesLeft -= lines.length;
    const match = readMatch([game], lines.join("\n"));
    if (match.ok) past.push(lookBack(match.value, seatOf(name, players)));
  }
  return past;
}

/** The `memory` of a start message. There is none in a seeded or fresh game, or of a person with no name. */
export async function loadMemory(
  store: MatchStore,
  { game, header, options }: Setup,
): Promise<unknown[] | undefined> {
  const isWanted = header.players.some(({ level }) => level === LEARNING_LEVEL);
  if (!game.study || !isWanted || options.fresh || options.seed !== undefined) return undefined;
  const memory: unknown[] = [];
  for (const player of header.players) {
    // A store that cannot be read is reported when the match is first saved.
    const past =
      isPerson(player) && !isDefaultName(player.name)
        ? await pastOf(store, game, player.name).catch(() => [])
        : [];
    memory.push(past.length > 0 ? game.study(past, header.config) : null);
  }
  return memory;
}
