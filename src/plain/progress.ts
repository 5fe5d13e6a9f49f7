import type { Device } from "../client/device.ts";
import { type GameProgress, type Progress, trackProgress } from "../client/practice/progress.ts";
import { recordFigure, reportProgress } from "../client/practice/progress-report.ts";
import { describeStreak } from "../client/wording/daily.ts";
import { counted, listOf, shorten } from "../core/text.ts";
import { colour } from "../terminal/colour.ts";
import { prose } from "../terminal/prose.ts";
import { showStatus } from "../terminal/status.ts";
import { formatReview } from "./review.ts";

const OTHERS_LENGTH = 200;

/** Waits for all the reviews that are due. `onFirst` gets what is known before them. */
export async function loadProgress(
  device: Device,
  wanted: Parameters<typeof trackProgress>[1],
  onFirst?: (progress: Progress) => void,
): Promise<Progress> {
  let latest: Progress | undefined;
  for await (const progress of trackProgress(device, wanted)) {
    if (!latest) onFirst?.(progress);
    latest = progress;
    const { pending } = progress;
    showStatus(pending > 0 ? `Reviewing ${counted(pending, "new match", "new matches")}...` : "");
  }
  return latest as Progress;
}

/** The part that needs no review, so that it can be read while the reviews are done. */
export function formatOverview({ name, streak, games }: Progress): string[] {
  return [
    colour.bold(`Progress of ${name}`),
    ...formatReview({ summary: [describeStreak(streak)], figures: recordFigure(games) }),
  ];
}

function formatGame(progress: GameProgress): string[] {
  const { summary, figures } = reportProgress(progress);
  // The overview has shown the record.
  const lines = formatReview({ summary, figures: figures.filter(({ kind }) => kind !== "table") });
  return lines.length > 0 ? ["", colour.bold(colour.underline(progress.game.title)), ...lines] : [];
}

export function formatDetails({ name, people, games }: Progress): string[] {
  const others = people.filter((other) => other !== name);
  return [
    ...games.flatMap(formatGame),
    ...(others.length > 0
      ? prose(["", `Also here, with --name: ${shorten(listOf(others), OTHERS_LENGTH)}`])
      : []),
  ];
}
