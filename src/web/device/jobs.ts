/** The work that is kept off the page's thread: opponents, hints, and reading whole records. */

import { reviewMatch, seatToReview } from "../../client/history/review.ts";
import { summarise } from "../../client/history/summary.ts";
import { describeVerdict, verdictOn } from "../../client/history/verification.ts";
import { type Agent, builtInAgent } from "../../core/agent.ts";
import type { Hint } from "../../core/game.ts";
import type { StartMessage, TurnMessage } from "../../core/protocol.ts";
import { seededRandom, sha256Hex } from "../../core/random.ts";
import { formatRecord, type Header } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import type { Review } from "../../core/review.ts";
import type { GameTypes, Seat, Situation } from "../../core/rules.ts";
import { findGame } from "../../games/index.ts";
import { readMatch } from "../../games/read-match.ts";
import type { SavedMatch } from "../../store/types.ts";

/** Hexadecimal digits in the id of an imported match. It comes from the record, so a second import is seen. */
const IMPORTED_ID_LENGTH = 12;

const agents = new Map<number, Agent>();

export const jobs = {
  start({ agent, level, message }: { agent: number; level: string; message: StartMessage }): void {
    const seated = builtInAgent(unwrap(findGame(message.game)), level);
    seated.start(message);
    agents.set(agent, seated);
  },

  turn: ({ agent, message }: { agent: number; message: TurnMessage }): string | Promise<string> =>
    (agents.get(agent) as Agent).turn(message),

  close: ({ agent }: { agent: number }): void => void agents.delete(agent),

  hint(asked: {
    game: string;
    situation: Situation<GameTypes>;
    events: readonly GameTypes["event"][];
    seed: string;
  }): Hint {
    return unwrap(findGame(asked.game)).hint?.(
      asked.situation,
      asked.events,
      seededRandom(asked.seed),
    ) as Hint;
  },

  async review(
    { record, seat }: { record: string; seat: Seat | undefined },
    onProgress: (share: number) => void,
  ): Promise<{ header: Header; seat: Seat; review: Review }> {
    const match = unwrap(readMatch(record));
    const reviewed = seat ?? seatToReview(match);
    return {
      header: match.header,
      seat: reviewed,
      review: await reviewMatch(match, reviewed, { onProgress }),
    };
  },

  verify: ({ record }: { record: string }): string[] => describeVerdict(verdictOn(unwrap(readMatch(record)))),

  /** A record from anywhere, checked and made ready for the store. */
  admit({ record }: { record: string }): SavedMatch {
    const match = unwrap(readMatch(record));
    if (!match.outcome) throw new Error("Its match is unfinished, or its last lines are missing.");
    const lines = formatRecord(match);
    const [id, now] = [sha256Hex(lines).slice(0, IMPORTED_ID_LENGTH), Date.now()];
    // A file can claim any score, so it enters no leaderboard.
    const summary = { ...summarise(match, { id, startedAt: now, updatedAt: now }), practice: true };
    return { summary, notes: {}, seq: 0, lines };
  },
};

export type Jobs = typeof jobs;

export interface Order {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly input: unknown;
}

export type Answer = { readonly id: number } & (
  | { readonly progress: number }
  | { readonly output: unknown }
  | { readonly error: string }
);
