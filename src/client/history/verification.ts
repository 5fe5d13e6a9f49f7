/** What replaying a record has shown. A record with a bad move or a broken seal never gets this far. */
import type { Match } from "../../core/match.ts";
import { counted } from "../../core/text.ts";

export interface Verdict {
  readonly finished: boolean;
  readonly moves: number;
  /** Seals that were opened, and matched. */
  readonly seals: number;
  readonly unopened: number;
  readonly hints: number;
}

export function verdictOn({ entries, outcome }: Match): Verdict {
  const moves = entries.filter((entry) => entry.type === undefined);
  const seals = moves.filter(({ salt }) => salt !== undefined).length;
  const count = (type: string): number => entries.filter((entry) => entry.type === type).length;
  return {
    finished: outcome !== undefined,
    moves: moves.length,
    seals,
    unopened: count("seal") - seals,
    hints: count("hint"),
  };
}

export function describeVerdict({ finished, moves, seals, unopened, hints }: Verdict): string[] {
  const checked =
    seals === 1
      ? "Its 1 seal matches: that move was"
      : `All ${counted(seals, "seal")} match: those moves were`;
  return [
    `Verified: ${counted(moves, "move")}, all within the rules.`,
    ...(seals > 0 ? [`${checked} fixed in advance.`] : unopened === 0 ? ["It has no seals."] : []),
    ...(unopened > 0 ? [`Never opened: ${counted(unopened, "seal")}.`] : []),
    ...(hints > 0 ? [`It was played with ${counted(hints, "hint")}.`] : []),
    ...(finished ? [] : ["The match is unfinished."]),
  ];
}
