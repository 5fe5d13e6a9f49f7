import { Refused, type Result, unwrap } from "../../core/result.ts";
import { type Action, type Choice, offered, type Step } from "./action.ts";

export async function optionsOf({ options }: Choice): Promise<readonly Step[]> {
  return typeof options === "function" ? options() : options;
}

interface Rows<Row> {
  readonly noun: string;
  /** Those at hand, which decide what is offered. */
  readonly known: readonly Row[];
  /** A stand-in, so that plain mode knows the commands while there is no row. */
  readonly blank?: Row;
  all(): Promise<Result<readonly Row[]>>;
  describe(row: Row): string;
  actionsOf(row: Row): Action[];
}

/** The browser puts a row's actions beside it. A terminal gets one action of each kind, which asks for the row. */
export function askingWhich<Row>({ noun, known, blank, all, describe, actionsOf }: Rows<Row>): Action[] {
  const atHand = known.flatMap((row) => offered(actionsOf(row)));
  const kinds = new Map([...(blank ? actionsOf(blank) : []), ...atHand].map((action) => [action.id, action]));
  return [...kinds.values()].map(({ id, label, keys, help }) => {
    const options = async (): Promise<Step[]> => {
      const steps = unwrap(await all()).flatMap((row) =>
        offered(actionsOf(row))
          .filter((action) => action.id === id)
          .map((action) => ({ ...action, label: describe(row) })),
      );
      if (steps.length > 0) return steps;
      throw new Refused({ code: "choice", message: `There is no ${noun} to ${label.toLowerCase()} now.` });
    };
    const isOffered = atHand.some((action) => action.id === id);
    return { id, label, keys, help, isOffered, choice: { question: `${label} which ${noun}?`, options } };
  });
}
