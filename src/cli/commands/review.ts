import { shellWord } from "../../agents/command-line.ts";
import { faultsOf } from "../../arena/results.ts";
import type { Device } from "../../client/device.ts";
import { checkRetry, reviewMatch, seatToReview } from "../../client/history/review.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Review } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { formatMistakes, formatReview } from "../../plain/review.ts";
import { print, printJson } from "../../terminal/output.ts";
import { offerCommand } from "../../terminal/prose.ts";
import { showStatus } from "../../terminal/status.ts";
import { askCommand } from "../ask-command.ts";
import { openDevice } from "../device.ts";
import { findMatch, findSeat } from "../find-match.ts";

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

/** For an outside bot: how to ask it again where it forfeited, or else at its worst mistake. */
function offerToAsk(match: Match, seat: Seat, { mistakes }: Review, idOrFile: string | undefined): string[] {
  const { name, bot } = at(match.header.players, seat);
  const step = faultsOf(match).find((fault) => fault.seat === seat)?.step ?? mistakes?.[0]?.step;
  if (!bot || !match.outcome || step === undefined) return [];
  return [
    "",
    ...offerCommand(
      `To see what the bot now plays at step ${step}:`,
      askCommand(name, idOrFile, step, `${seat}`),
    ),
  ];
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
  const command = ["rushambo retry", idOrFile && printable(shellWord(idOrFile)), who && `--seat ${seat}`];
  print([
    ...formatReview(result),
    ...formatMistakes(checkRetry(match, seat).ok ? result.mistakes : [], command.filter(Boolean).join(" ")),
    ...offerToAsk(match, seat, result, idOrFile),
  ]);
}
