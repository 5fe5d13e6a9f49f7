/** Questions that more than one game asks. */
import { checkNameIsFree } from "../core/header.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { fold, parseName, quote } from "../core/text.ts";
import type { Conversation } from "./conversation.ts";

const YES_OR_NO: ReadonlyMap<string, boolean> = new Map([
  ["yes", true],
  ["y", true],
  ["no", false],
  ["n", false],
]);

/** A typed name, or `otherwise` for an empty line. */
export function answerName(line: string, otherwise: string, taken: readonly string[]): Result<string> {
  if (line.trim().startsWith("!"))
    return refuse("name", `${quote(line.trim())} is no command here, and no name. Try !help.`);
  const name = parseName(line.trim() || otherwise);
  return name.ok ? checkNameIsFree(name.value, taken) : name;
}

export function askToPlayAgain(io: Conversation): Promise<boolean> {
  return io.ask({
    text: "Want to play again? Enter Yes or No.",
    answer(line) {
      const answer = YES_OR_NO.get(fold(line));
      return answer === undefined ? refuse("answer", "That is neither yes nor no.") : ok(answer);
    },
  });
}
