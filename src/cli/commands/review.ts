import type { Device } from "../../client/device.ts";
import { checkRetry, reviewMatch, seatToReview } from "../../client/history/review.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Review } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName, listOf, printable, quote } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { formatMistakes, formatReview } from "../../plain/review.ts";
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

/** Finds a match and reviews it, showing how far it has got. */
export async function findAndReview(
  device: Device,
  idOrFile: string | undefined,
  typedSeat?: string,
): Promise<{ match: Match; seat: Seat; result: Review }> {
  const { match, summary } = await findMatch(device, idOrFile);
  const seat = typedSeat === undefined ? seatToReview(match, summary) : findSeat(match, typedSeat);
  const result = await reviewMatch(match, seat, {
    onProgress: (share) => showStatus(`Reviewing... ${Math.round(100 * share)}%`),
  });
  showStatus("");
  return { match, seat, result };
}

export async function review(
  games: Games,
  idOrFile: string | undefined,
  bot: string | undefined,
  flags: { readonly seat?: string; readonly json?: boolean },
): Promise<void> {
  const who = bot ?? flags.seat;
  if (idOrFile !== undefined && isFolder(idOrFile))
    return (await import("./review-bot.ts")).reviewBot(games, idOrFile, who, flags.json);
  const { match, seat, result } = await findAndReview(openDevice(games), idOrFile, who);
  const { name } = at(match.header.players, seat);
  if (flags.json)
    return printJson({ game: match.game.id, seat, name, finished: match.outcome !== undefined, ...result });
  const command = ["rushambo retry", idOrFile && printable(idOrFile), who && `--seat ${seat}`];
  print([
    ...formatReview(result),
    ...formatMistakes(checkRetry(match, seat).ok ? result.mistakes : [], command.filter(Boolean).join(" ")),
  ]);
}
