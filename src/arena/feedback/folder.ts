/** The folder of `--feedback`, which may also hold the user's own files. */

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Game } from "../../core/game.ts";
import { sha256Hex } from "../../core/random.ts";
import { printable } from "../../core/text.ts";
import { isFile } from "../../node/files.ts";
import { checkReplaceable, replaceOwnFile } from "../../node/own-file.ts";
import type { HandIn } from "../field.ts";
import { isFeedbackFor } from "../hand-ins/layouts.ts";
import { GENERATOR_TAG } from "../site/parts.ts";
import { type Feedback, feedbackPage } from "./page.ts";

/** A page ends with its own hash, which shows whether a teacher has added to it. */
function signed(page: string): string {
  return `${page}<!-- ${sha256Hex(page)} -->\n`;
}

function whyNotOurs(old: Buffer): string | undefined {
  const text = old.toString();
  if (text === signed(text.slice(0, text.lastIndexOf("<!--")))) return undefined;
  const cause = text.includes(GENERATOR_TAG) ? "it has been edited" : "Rushambo did not write it";
  return `${cause}. Name another folder for --feedback.`;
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
    replaceOwnFile(join(folder, feedbackFile), signed(feedbackPage(game, feedback)), whyNotOurs);
    for (const file of earlier.filter((each) => each !== feedbackFile && isFeedbackFor(handIn, each)))
      if (!whyNotOurs(readFileSync(join(folder, file)))) rmSync(join(folder, file));
    await setImmediate();
    if (signal.aborted)
      throw new Error(`Stopped, so only some of the pages in ${printable(folder)} are new.`);
  }
}
