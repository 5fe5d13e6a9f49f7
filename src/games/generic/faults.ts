import { messageOf, Refused } from "../../core/result.ts";
import { printable, shorten } from "../../core/text.ts";

const MAX_CAUSE_LENGTH = 300;
/** The command names a game's modules so in stack traces. */
export const MODULE_SCHEME = "game:";
const GAME_FRAME = new RegExp(`\\n +at (?:.*\\()?${MODULE_SCHEME}(.+?:\\d+)`);

/** What was thrown, on one line, with the place in the game's code if that is known. */
export function describeThrown(error: unknown): string {
  const place = error instanceof Error && GAME_FRAME.exec(error.stack ?? "")?.[1];
  return printable(shorten(messageOf(error), MAX_CAUSE_LENGTH) + (place ? ` (${place})` : ""));
}

/** A bug in a loaded game: one of its functions threw, or returned something that the contract does not allow. */
export class GameFault extends Refused {
  constructor(title: string, member: string, cause: unknown) {
    super({ code: "game", message: `${title} failed in ${member}: ${describeThrown(cause)}` });
  }
}

/** Calls one of a game's functions. Whatever it throws becomes a `GameFault`. */
export function attempt<Value>(title: string, member: string, call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    throw error instanceof GameFault ? error : new GameFault(title, member, error);
  }
}

/** Hears of the failures that do not end a match. */
export type FaultListener = (fault: GameFault) => void;

type Tolerant = <Value>(member: string, call: () => Value, instead: (problem: string) => Value) => Value;

/** For the functions of a game that a match can do without. If a call throws, `instead` gives its value. */
export function tolerate(title: string, onFault: FaultListener): Tolerant {
  return (member, call, instead) => {
    try {
      return call();
    } catch (error) {
      const fault = error instanceof GameFault ? error : new GameFault(title, member, error);
      onFault(fault);
      return instead(fault.message);
    }
  };
}

/** Throws unless a function of the game returned what it must. */
export function demand(isMet: unknown, wanted: string): asserts isMet {
  if (!isMet) throw new Error(`it must return ${wanted}`);
}
