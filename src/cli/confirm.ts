import { withPrompter } from "../plain/prompter.ts";
import { askYesOrNo } from "../plain/questions.ts";
import { warn } from "../terminal/output.ts";

/** Says what is about to happen, and asks a person at a terminal whether it should. A script goes ahead. */
export async function confirm(warning: string): Promise<boolean> {
  warn(warning);
  if (!process.stdin.isTTY) return true;
  let isAgreed = false;
  await withPrompter(async (io) => {
    isAgreed = await askYesOrNo(io, "Go ahead?");
  });
  return isAgreed;
}
