/** A knockout's bracket, as matches to draw. */
import { range } from "../../core/lists.ts";
import type { BracketSlot, TournamentInfo } from "../../protocol/tournaments.ts";
import { describeBracketRound, THIRD_PLACE } from "./wording.ts";

export interface BracketMatch {
  readonly slots: readonly BracketSlot[];
  /** Who went through. */
  readonly winner: BracketSlot;
}

export interface BracketRound {
  readonly title: string;
  readonly matches: readonly BracketMatch[];
}

export function bracketRounds({ bracket = [] }: Pick<TournamentInfo, "bracket">): BracketRound[] {
  return bracket.slice(0, -1).map((slots, round) => ({
    title: describeBracketRound(slots.length),
    matches: (bracket[round + 1] ?? []).map((winner, match) => ({
      slots: slots.slice(2 * match, 2 * match + 2),
      winner,
    })),
  }));
}

/** The match for third place as a bracket of its own, which is empty until both its players are known. */
export function thirdPlaceRounds({ thirdPlace }: TournamentInfo): BracketRound[] {
  return thirdPlace ? [{ title: THIRD_PLACE, matches: [thirdPlace] }] : [];
}

/** For a screen that cannot scroll: `depth` rounds from the first that is undecided, cut into branches of that depth. */
export function bracketBranches(rounds: readonly BracketRound[], depth: number): BracketRound[][] {
  const open = rounds.findIndex(({ matches }) => matches.some(({ winner }) => winner === null));
  const shown = rounds
    .slice(Math.max(0, Math.min(open < 0 ? rounds.length : open, rounds.length - depth)))
    .slice(0, depth);
  const count = shown.at(-1)?.matches.length ?? 0;
  return range(count).map((branch) =>
    shown.map(({ title, matches }) => {
      const size = matches.length / count;
      return { title, matches: matches.slice(branch * size, (branch + 1) * size) };
    }),
  );
}
