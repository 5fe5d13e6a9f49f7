/** The work that is kept off the page's thread: opponents, hints, syncing, and reading whole records. */

import type { Backup } from "../../client/backup/file.ts";
import type { Incoming } from "../../client/history/merge.ts";
import type { SyncReport } from "../../client/wording/link.ts";
import { type Agent, builtInAgent, Forfeit } from "../../core/agent.ts";
import { findGame } from "../../core/find-game.ts";
import type { Game, Hint } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { Player, StartMessage, TurnMessage } from "../../core/protocol.ts";
import { seededRandom } from "../../core/random.ts";
import type { Header } from "../../core/record.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Review } from "../../core/review.ts";
import type { GameTypes, Seat, Situation } from "../../core/rules.ts";
import { games, loadGames } from "./games.ts";

const agents = new Map<number, Promise<Agent>>();

/** A built-in game does not wait for the server's list. */
async function gameOf(id: string): Promise<Game> {
  return games.find((game) => game.id === id) ?? unwrap(findGame(await loadGames(), id));
}

/** The reader of records is loaded on demand, to keep it out of the first load. */
async function read(record: string): Promise<Match> {
  const { readMatch } = await import("../../core/read-match.ts");
  const match = readMatch(games, record);
  return unwrap(match.ok ? match : readMatch(await loadGames(), record));
}

async function textOf(file: Blob): Promise<string> {
  const { decode } = await import("../../core/decode.ts");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (!text.ok) throw new Error(`${text.message}.`);
  return text.value;
}

export const jobs = {
  startAgent(id: number, level: string, message: StartMessage): void {
    const started = gameOf(message.game).then(async (game) => {
      if (level === "expert") await game.loadExpert?.();
      const agent = builtInAgent(game, level);
      agent.start(message);
      return agent;
    });
    agents.set(id, started);
  },

  /** An error loses its class on the way to the page, so a forfeit is returned. */
  async askAgent(id: number, message: TurnMessage): Promise<string | { forfeit: string }> {
    try {
      return await ((await agents.get(id)) as Agent).turn(message);
    } catch (error) {
      if (error instanceof Forfeit) return { forfeit: error.message };
      throw error;
    }
  },

  closeAgent: (id: number): void => void agents.delete(id),

  async hint(
    id: string,
    situation: Situation<GameTypes>,
    events: readonly GameTypes["event"][],
    seed: string,
    players: readonly Player[],
  ): Promise<Hint> {
    const game = await gameOf(id);
    await game.loadExpert?.();
    return game.hint?.(situation, events, seededRandom(seed), players) as Hint;
  },

  async review(
    record: string,
    seat: Seat | undefined,
    onProgress: (share: number) => void,
  ): Promise<{ header: Header; seat: Seat; review: Review; isFinished: boolean; canRetry: boolean }> {
    const { checkRetry, reviewMatch, seatToReview } = await import("../../client/history/review.ts");
    const match = await read(record);
    const reviewed = seat ?? seatToReview(match);
    return {
      header: match.header,
      seat: reviewed,
      isFinished: match.outcome !== undefined,
      canRetry: checkRetry(match, reviewed).ok,
      review: await reviewMatch(match, reviewed, { onProgress }),
    };
  },

  assess: async (record: string, seat: Seat): Promise<Review | undefined> =>
    (await import("../../client/practice/progress.ts")).reviewHere(games, record, seat),

  formatBackup: async (backup: Backup): Promise<{ text: string; damaged: string[] }> =>
    unwrap((await import("../../client/backup/file.ts")).formatBackup(await loadGames(), backup)),

  parseBackup: async (file: Blob): Promise<Backup> =>
    unwrap((await import("../../client/backup/file.ts")).parseBackup(await loadGames(), await textOf(file))),

  /** Warnings are of a failing store, which the sync's own result reports. */
  async sync(): Promise<Result<SyncReport>> {
    const [{ syncLink }, { openBaseDevice }] = await Promise.all([
      import("../../client/link/sync.ts"),
      import("./base-device.ts"),
    ]);
    return syncLink(openBaseDevice(await loadGames(), () => {}));
  },

  async verify(record: string): Promise<string[]> {
    const { describeVerdict, verdictOn } = await import("../../client/history/verification.ts");
    return describeVerdict(verdictOn(await read(record)));
  },

  /** Checks the record in an imported file, and converts it for the store. */
  async prepareImport(file: Blob): Promise<Incoming> {
    const { readImport } = await import("../../client/history/import.ts");
    return unwrap(readImport(await loadGames(), await textOf(file)));
  },
};

export type Jobs = typeof jobs;
