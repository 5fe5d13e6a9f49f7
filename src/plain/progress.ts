import type { Device } from "../client/device.ts";
import { type Progress, trackProgress } from "../client/practice/progress.ts";
import { reportProgress } from "../client/practice/progress-report.ts";
import { describeStreak } from "../client/wording/daily.ts";
import type { Game } from "../core/game.ts";
import { counted, listOf, shorten } from "../core/text.ts";
import { colour } from "../terminal/colour.ts";
import { prose } from "../terminal/prose.ts";
import { showStatus } from "../terminal/status.ts";
import { formatReview } from "./review.ts";

const OTHERS_LENGTH = 200;

/** Waits for all the reviews that are due. */
export async function loadProgress(device: Device, games: readonly Game[], name?: string): Promise<Progress> {
  let latest: Progress | undefined;
  for await (latest of trackProgress(device, { games, name }))
    showStatus(
      latest.pending > 0 ? `Reviewing ${counted(latest.pending, "new match", "new matches")}...` : "",
    );
  return latest as Progress;
}

export function formatProgress({ name, people, streak, games }: Progress): string[] {
  const others = people.filter((other) => other !== name);
  return [
    colour.bold(`Progress of ${name}`),
    ...prose([describeStreak(streak)]),
    ...games.flatMap((progress) => [
      "",
      colour.bold(colour.underline(progress.game.title)),
      ...formatReview(reportProgress(progress)),
    ]),
    ...(others.length > 0
      ? prose(["", `Also here, with --name: ${shorten(listOf(others), OTHERS_LENGTH)}`])
      : []),
  ];
}
