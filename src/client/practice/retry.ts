/** Trying a mistake again: a practice match that starts at the position before it. */
import { levelsOf } from "../../core/agent.ts";
import type { Reviewer } from "../../core/game.ts";
import { makeHeader } from "../../core/header.ts";
import { at } from "../../core/lists.ts";
import { lookBackWithSteps } from "../../core/look-back.ts";
import type { Match } from "../../core/match.ts";
import type { Player } from "../../core/protocol.ts";
import { ok, type Result, unwrap } from "../../core/result.ts";
import type { Judgement, MistakeMade } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import type { Device } from "../device.ts";
import { checkRetry, reviewerOf } from "../history/review.ts";
import { openTable, type Saving } from "../local/open-table.ts";
import type { Setup } from "../setup/setup.ts";
import type { Table } from "../table.ts";

function compare(tried: Judgement, played: Judgement): string[] {
  const now = `${tried.move} ${tried.words}`;
  if (tried.move === played.move) return [`That is the move that you played: ${now}.`];
  const both = `${now}. Your original move, ${played.move}, ${played.words}.`;
  if (tried.loss === 0) return [`Well found: ${both}`];
  const verdict = tried.loss < played.loss ? "Better" : tried.loss > played.loss ? "Worse" : "No better";
  return [`${verdict}: ${both}`, tried.best];
}

/** The built-in opponents stay as they were. The strongest level stands in for anybody else. */
function playersFor({ game, header }: Match, seat: Seat): Player[] {
  const levels = levelsOf(game);
  return header.players.map(({ name, level = "" }, each) => {
    if (each === seat) return { name };
    return { name, level: header.daily || levels.includes(level) ? level : at(levels, levels.length - 1) };
  });
}

function retryOf(
  reviewer: Reviewer,
  source: Match,
  seat: Seat,
  { step, label }: MistakeMade,
): NonNullable<Setup["retry"]> {
  const judge = (match: Match): Judgement => reviewer.judge(lookBackWithSteps(match, seat), step);
  const original = judge(source);
  return (match) => {
    for (const entry of source.entries) {
      // A third player may have left during this step, before the move was made.
      const isLeaving = entry.type === "resign" || entry.type === "forfeit";
      if (match.step === step && match.toMove.includes(seat) && !isLeaving) break;
      match.accept(entry);
    }
    const [entriesBefore, eventsBefore] = [match.entries.length, match.events.length];
    const moves = (): number =>
      match.entries.slice(entriesBefore).filter((entry) => entry.type === undefined && entry.seat === seat)
        .length;
    let comparison: string[] | undefined;
    function remark(): string[] {
      if (match.step === step) return match.outcome ? [] : [`${label}. Find a better move.`];
      if (moves() > 1) return [];
      comparison ??= compare(judge(match), original);
      return comparison;
    }
    return {
      against: original.against,
      exercise: () => ({
        kind: "retry",
        title: "Try it again",
        remark: remark(),
        eventsBefore,
        hasMoved: match.step > step,
      }),
      // A move that is only tried out stays out of the history.
      isWorthSaving: () => moves() > 1,
    };
  };
}

/** The table's rematch goes back to the same position. */
export async function openRetry(
  device: Device,
  source: Match,
  seat: Seat,
  mistake: MistakeMade,
  saving?: Saving,
): Promise<Result<Table>> {
  const allowed = checkRetry(source, seat);
  if (!allowed.ok) return allowed;
  const { game } = source;
  const players = playersFor(source, seat);
  const header = unwrap(makeHeader(game, { ...source.header, players, practice: true }));
  const retry = retryOf(await reviewerOf(game), source, seat, mistake);
  // The expert's memory holds this very match, with its secrets and its later moves.
  return ok(await openTable(device, { game, header, options: { fresh: true }, retry }, saving));
}
