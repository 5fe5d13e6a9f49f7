/** What replaying a record has shown. A record with a bad move or a broken seal never gets this far. */
import type { Match } from "../../core/match.ts";
import { isPerson } from "../../core/protocol.ts";
import { counted } from "../../core/text.ts";

export interface Verdict {
  readonly finished: boolean;
  readonly moves: number;
  /** Seals that were opened, and matched. */
  readonly seals: number;
  readonly unopened: number;
  /** Moves without a seal that the computer made in the same step as a person, and so could have made in reply. */
  readonly unsealed: number;
  readonly hints: number;
}

export function verdictOn({ header, entries, outcome }: Match): Verdict {
  const moves = entries.filter((entry) => entry.type === undefined);
  const seals = moves.filter(({ salt }) => salt !== undefined).length;
  const count = (type: string): number => entries.filter((entry) => entry.type === type).length;
  const people: readonly unknown[] = header.players.flatMap((player, seat) =>
    isPerson(player) ? [seat] : [],
  );
  const stepsOfPeople = new Set(moves.filter(({ seat }) => people.includes(seat)).map(({ step }) => step));
  const unsealed = moves.filter(
    ({ seat, step, salt }) => salt === undefined && !people.includes(seat) && stepsOfPeople.has(step),
  );
  return {
    finished: outcome !== undefined,
    moves: moves.length,
    seals,
    unopened: count("seal") - seals,
    unsealed: unsealed.length,
    hints: count("hint"),
  };
}

export function describeVerdict({ finished, moves, seals, unopened, unsealed, hints }: Verdict): string[] {
  const checked =
    seals === 1
      ? "Its 1 seal matches: that move was"
      : `All ${counted(seals, "seal")} match: those moves were`;
  return [
    `Verified: ${counted(moves, "move")}, all within the rules.`,
    ...(seals > 0 ? [`${checked} fixed in advance.`] : unopened === 0 ? ["It has no seals."] : []),
    ...(unsealed > 0
      ? [
          `But the computer made ${counted(unsealed, "hidden move")} with no seal, so it could have seen its opponent's move before choosing.`,
        ]
      : []),
    ...(unopened > 0
      ? [
          `${counted(unopened, "sealed move was", "sealed moves were")} never revealed, and so cannot be checked.`,
        ]
      : []),
    ...(hints > 0 ? [`It was played with ${counted(hints, "hint")}.`] : []),
    ...(finished ? [] : ["The match is unfinished."]),
  ];
}
