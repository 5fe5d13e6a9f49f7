/** The folder of `--feedback`, which may also hold the user's own files. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Game } from "../../core/game.ts";
import { printable } from "../../core/text.ts";
import { isFile } from "../../node/files.ts";
import { checkReplaceable, replaceOwnFile } from "../../node/own-file.ts";
import type { HandIn } from "../field.ts";
import { isFeedbackFor } from "../hand-ins/layouts.ts";
import { GENERATOR_TAG } from "../site/parts.ts";
import { type Feedback, feedbackPage } from "./page.ts";

function whyNotOurs(old: Buffer): string | undefined {
  return old.includes(GENERATOR_TAG)
    ? undefined
    : "Rushambo did not write it. Name another folder for --feedback.";
}

/** Throws if a student's page would replace a file that is not ours. */
export function checkFeedbackFolder(folder: string, handIns: readonly HandIn[]): void {
  for (const { feedbackFile } of handIns) checkReplaceable(join(folder, feedbackFile), whyNotOurs);
}

/** Writes each student's page, and removes an earlier page of theirs that had another name. */
export async function writeFeedback(
  game: Game,
  folder: string,
  students: AsyncIterable<[HandIn, Feedback]>,
  { signal, onStudent }: { readonly signal: AbortSignal; readonly onStudent: (name: string) => void },
): Promise<void> {
  const earlier = readdirSync(folder).filter((file) => isFile(join(folder, file)));
  for await (const [handIn, feedback] of students) {
    const { name, feedbackFile } = handIn;
    onStudent(name);
    replaceOwnFile(join(folder, feedbackFile), feedbackPage(game, feedback), whyNotOurs);
    for (const file of earlier.filter((each) => each !== feedbackFile && isFeedbackFor(handIn, each)))
      if (!whyNotOurs(readFileSync(join(folder, file)))) rmSync(join(folder, file));
    await setImmediate();
    if (signal.aborted)
      throw new Error(`Stopped, so only some of the pages in ${printable(folder)} are new.`);
  }
}
