/** Memory between matches: a person's latest throws, which the expert trains on before the first throw. */
import type { PastMatch } from "../../../core/game.ts";
import { throwsOf } from "../circle.ts";
import type { OptionList, Rps } from "../types.ts";
import { BACKLOG, type Observation } from "./opponent-model.ts";

/** Matches oldest first. Each throw is one number: the person's position × the options + the other's. */
type Study = readonly (readonly number[])[];

function sameRules(one: OptionList, other: OptionList): boolean {
  const sameRule = one.rule === other.rule || one.options.length === 3;
  return sameRule && one.options.join() === other.options.join();
}

/** Habits belong to a list of options, so matches with any other list are left out. */
export function study(past: readonly PastMatch<Rps>[], config: OptionList): Study | null {
  const matches: number[][] = [];
  let room = BACKLOG;
  for (const { events, seat, config: played } of past) {
    if (room <= 0 || events.length === 0 || !sameRules(played, config)) continue;
    const throws = throwsOf(config, events.slice(-room), 1 - seat);
    matches.unshift(throws.map(({ theirs, mine }) => theirs * config.options.length + mine));
    room -= throws.length + 1;
  }
  return matches.length > 0 ? matches : null;
}

/** Decodes what `study` made into observations. It may come from outside, so what is malformed is dropped. */
export function recall(memory: unknown, optionCount: number): Observation[] {
  const isThrow = (code: number): boolean => Number.isInteger(code) && code >= 0 && code < optionCount ** 2;
  const matches: Study = Array.isArray(memory) ? memory.filter(Array.isArray) : [];
  return matches.flatMap((codes): Observation[] => [
    ...codes
      .filter(isThrow)
      .map((code) => ({ theirs: Math.floor(code / optionCount), mine: code % optionCount })),
    "start",
  ]);
}
