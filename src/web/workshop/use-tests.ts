import { useState } from "react";
import { readStored, writeStored } from "../../client/stored.ts";
import { type Code, isSameCode } from "../../client/workshop/versions.ts";
import { secureHex } from "../../core/random.ts";
import { device } from "../device/device.ts";
import { useStored } from "../link/use-stored.ts";
import type { Conditions } from "./assignment.ts";
import { type Contestant, type Outcome, OWN_NAME, runTest } from "./matches.ts";

/** Short enough to type into `arena`. */
const SEED_BYTES = 3;
/** Stands for all the steps of an assignment, which are one test. */
export const GRADE = "grade";

interface Results {
  /** What was tested. */
  readonly code: Code;
  /** By the opponent's name, or under `GRADE`. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

export interface Tests {
  readonly results: Results | undefined;
  /** The share of the latest test that is done, at the least. */
  readonly progress: number;
  /** The levels that any of this person's bots has beaten. */
  readonly beaten: readonly string[];
  /** Without `opponents`, it finds the assignment's grade. */
  run(code: Code, opponents: readonly Contestant[] | undefined, signal: AbortSignal): Promise<void>;
}

/** `isOwn` says whether a win is this person's to keep. */
export function useTests(conditions: Conditions, isOwn: boolean): Tests {
  const [state, setState] = useState<Results & { readonly conditions: Conditions }>();
  const [progress, setProgress] = useState(0);
  const [wins, setWins] = useState(0);
  const key = `beaten:${conditions.game.id}`;
  const readBeaten = async (): Promise<string[]> => (await readStored<string[]>(device, key)) ?? [];
  const beaten = useStored(readBeaten, wins);
  const results = state?.conditions === conditions ? state : undefined;

  async function run(
    code: Code,
    opponents: readonly Contestant[] | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const meeting = { conditions, code, signal, seed: secureHex(SEED_BYTES) };
    const steps = (conditions.assignment?.steps ?? []).map(({ opponent, percent }) => ({
      name: opponent,
      percent,
    }));
    const tests = opponents?.map((opponent) => [opponent.name, runTest(meeting, [opponent])] as const) ?? [
      [
        GRADE,
        runTest(
          meeting,
          steps,
          steps.map(({ percent }) => percent),
        ),
      ] as const,
    ];
    const outcomes = new Map(results && isSameCode(results.code, code) ? results.outcomes : []);
    for (const [name] of tests) outcomes.delete(name);
    const show = (done: number): void => {
      setState({ conditions, code, outcomes: new Map(outcomes) });
      // An estimate may fall, and a bar must not.
      setProgress((before) => done && Math.max(before, done / tests.length));
    };
    show(0);
    for (const [place, [name, test]] of tests.entries()) {
      for await (const outcome of test) {
        signal.throwIfAborted();
        outcomes.set(name, outcome);
        show(place + outcome.progress);
        if (outcome.isBroken) return;
      }
      if (!isOwn || opponents?.[place]?.code || outcomes.get(name)?.report.verdict?.better !== OWN_NAME)
        continue;
      await writeStored(device, key, [...new Set([...(await readBeaten()), name])].sort());
      setWins((count) => count + 1);
    }
  }

  return { results, progress, beaten: beaten?.ok ? beaten.value : [], run };
}
