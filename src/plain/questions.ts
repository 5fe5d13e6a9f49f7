/** Questions that more than one game asks. */
import { checkNameIsFree } from "../core/header.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { fold, foldName, parseName, quote } from "../core/text.ts";
import type { Prompter } from "./prompter.ts";

const YES_OR_NO: ReadonlyMap<string, boolean> = new Map([
  ["yes", true],
  ["y", true],
  ["no", false],
  ["n", false],
]);

/** Parses a typed name. An empty line gives `fallback`. */
export function answerName(line: string, fallback: string, taken: readonly string[]): Result<string> {
  if (line.trim().startsWith("!"))
    return refuse("name", `${quote(line.trim())} is no command here, and no name. Try !help.`);
  const name = parseName(line.trim() || fallback);
  return name.ok ? checkNameIsFree(name.value, taken) : name;
}

export function askToPlayAgain(io: Prompter): Promise<boolean> {
  return askYesOrNo(io, "Want to play again?");
}

export function askYesOrNo(io: Prompter, question: string): Promise<boolean> {
  return io.ask({
    text: `${question} Enter Yes or No.`,
    answer(line) {
      const answer = YES_OR_NO.get(fold(line));
      return answer === undefined ? refuse("answer", "That is neither yes nor no.") : ok(answer);
    },
  });
}

/** Prints a numbered list, and takes an item by its number, its word or its label. */
export function askToChoose<Item extends { word: string; label: string; note?: string }>(
  io: Prompter,
  title: string,
  items: readonly Item[],
): Promise<Item> {
  io.help = "Type the number of what you want.";
  io.say(
    title,
    items.map(({ label, note }, index) => `  ${index + 1}. ${label}${note ? ` (${note})` : ""}`),
  );
  return io.ask({
    text: `Choose 1 to ${items.length}.`,
    answer(line) {
      const chosen = items.find(({ word, label }, index) =>
        [`${index + 1}`, word, fold(label)].includes(fold(line)),
      );
      return chosen ? ok(chosen) : refuse("menu", `${quote(line.trim())} is not on the menu.`);
    },
  });
}

/** Asks for one of some items, by its number or its label. An empty line chooses none. */
export async function choose<Item>(
  io: Prompter,
  text: string,
  items: readonly Item[],
  label: (item: Item) => string,
): Promise<Item | undefined> {
  io.say(items.map((item, index) => `  ${index + 1}. ${label(item)}`));
  return io.ask<Item | undefined>({
    text,
    answer(line) {
      const item = items.find((each) => foldName(label(each)) === foldName(line)) ?? items[Number(line) - 1];
      return item !== undefined || line.trim() === ""
        ? ok(item)
        : refuse("choice", `${quote(line.trim())} is not on the list.`);
    },
  });
}
