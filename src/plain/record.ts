import type { MatchRecord } from "../client/actions/action.ts";
import { describeBotNotes, replayFrames } from "../client/history/replay.ts";
import { reviewMatch, seatToReview } from "../client/history/review.ts";
import { describeVerdict, verdictOn } from "../client/history/verification.ts";
import { describePlayers } from "../client/wording/match.ts";
import type { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import type { Dialogue } from "./dialogue.ts";
import { dialogueOf } from "./games/index.ts";
import { formatReview } from "./review.ts";

/** A match from its start, with one page for each step that has anything to show. */
export function* replayPages(match: Match, dialogue: Dialogue): Generator<string[], undefined> {
  const { game, header } = match;
  yield [`${game.title} (${game.wording.variant(header.config)}): ${describePlayers(header.players)}`];
  for (const frame of replayFrames(match)) {
    const page = [
      ...describeBotNotes(frame),
      ...dialogue.show(frame),
      ...(frame.outcome ? dialogue.ending(frame) : []),
    ];
    if (page.length > 0) yield page;
  }
  if (!match.outcome) yield ["This match is unfinished, so only what is public was shown."];
}

export async function describeRecord(
  page: "review" | "replay" | "verify",
  record: MatchRecord,
): Promise<string[]> {
  const match = unwrap(await record.read());
  if (page === "review") return formatReview(await reviewMatch(match, seatToReview(match, record)));
  if (page === "replay") return [...replayPages(match, await dialogueOf(match.game))].flat();
  return describeVerdict(verdictOn(match));
}
