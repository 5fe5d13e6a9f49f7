import type { MatchRecord } from "../client/actions/action.ts";
import {
  describeBotNotes,
  describeStepAndMover,
  placeOfStep,
  replayFrames,
} from "../client/history/replay.ts";
import { reviewMatch, seatToReview } from "../client/history/review.ts";
import { describeVerdict, verdictOn } from "../client/history/verification.ts";
import { describePlayers } from "../client/wording/match.ts";
import type { Match } from "../core/match.ts";
import { unwrap } from "../core/result.ts";
import { prose } from "../terminal/prose.ts";
import type { Dialogue } from "./dialogue.ts";
import { dialogueOf } from "./games/index.ts";
import { formatReview } from "./review.ts";

/**
 * A match from its start, or from the position at `firstStep`. Each page ends with the number of the step that the
 * next page plays.
 */
export function* replayPages(
  match: Match,
  dialogue: Dialogue,
  firstStep = 0,
): Generator<string[], undefined> {
  const { game, header } = match;
  const title = `${game.title} (${game.wording.variant(header.config)}): ${describePlayers(header.players)}`;
  const frames = replayFrames(match);
  const skipped = placeOfStep(frames, firstStep);
  for (const [index, frame] of frames.slice(skipped).entries()) {
    const isMidway = index === 0 && skipped > 0;
    yield [
      ...(index === 0 ? [title] : []),
      ...(isMidway ? dialogue.position(frame) : [...describeBotNotes(frame), ...dialogue.show(frame)]),
      ...(frame.outcome ? dialogue.ending(frame) : [describeStepAndMover(frame, match)]),
    ];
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
  return prose(describeVerdict(verdictOn(match)));
}
