import { reviewMatch, seatToReview } from "../../client/history/review.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName, listOf, quote } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { formatReview } from "../../plain/review.ts";
import { print, printJson } from "../../terminal/output.ts";
import { showStatus } from "../../terminal/status.ts";
import { openDevice } from "../device.ts";
import { findMatch } from "../find-match.ts";
import { WrongUsage } from "../usage.ts";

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
  bot: string | undefined,
  flags: { readonly seat?: string; readonly json?: boolean },
): Promise<void> {
  const who = bot ?? flags.seat;
  if (idOrFile !== undefined && isFolder(idOrFile))
    return (await import("./review-bot.ts")).reviewBot(idOrFile, who, flags.json);
  const { match, summary } = await findMatch(openDevice().store, idOrFile);
  const seat = who === undefined ? seatToReview(match, summary) : findSeat(match, who);
  const result = await reviewMatch(match, seat, {
    onProgress: (share) => showStatus(`Reviewing... ${Math.round(100 * share)}%`),
  });
  showStatus("");
  const { name } = at(match.header.players, seat);
  if (flags.json)
    printJson({ game: match.game.id, seat, name, finished: match.outcome !== undefined, ...result });
  else print(formatReview(result));
}
