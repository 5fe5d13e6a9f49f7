import { reviewMatch, seatToReview } from "../../client/history/review.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName, listOf, quote } from "../../core/text.ts";
import { formatReview } from "../../plain/review.ts";
import { print, printJson } from "../../terminal/output.ts";
import { openDevice } from "../device.ts";
import { findMatch } from "../find-match.ts";
import { WrongUsage } from "../usage.ts";

const CLEAR_LINE = "\r\x1b[K";

function findSeat({ header: { players } }: Match, typed: string): Seat {
  const named = players.findIndex(({ name }) => foldName(name) === foldName(typed));
  const seat = named >= 0 ? named : players.findIndex((_, each) => `${each}` === typed);
  if (seat >= 0) return seat;
  throw new WrongUsage(
    `--seat must be ${listOf(
      players.map(({ name }, each) => `${each} (${name})`),
      "or",
    )}, not ${quote(typed)}.`,
  );
}

export async function review(
  idOrFile: string | undefined,
  flags: { readonly seat?: string; readonly json?: boolean },
): Promise<void> {
  const { match, summary } = await findMatch(openDevice().store, idOrFile);
  const seat = flags.seat === undefined ? seatToReview(match, summary) : findSeat(match, flags.seat);
  const status = (text: string): boolean =>
    process.stderr.isTTY && process.stderr.write(`${CLEAR_LINE}${text}`);
  const result = await reviewMatch(match, seat, {
    onProgress: (share) => status(`Reviewing... ${Math.round(100 * share)}%`),
  });
  status("");
  const { name } = at(match.header.players, seat);
  if (flags.json)
    printJson({ game: match.game.id, seat, name, finished: match.outcome !== undefined, ...result });
  else print(formatReview(result));
}
