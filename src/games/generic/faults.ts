import type { Random } from "../../core/random.ts";
import { messageOf, Refused } from "../../core/result.ts";
import { printable, shorten } from "../../core/text.ts";

const MAX_CAUSE_LENGTH = 300;
/** The command names a game's modules so in stack traces. */
export const MODULE_SCHEME = "game:";
const GAME_FRAME = new RegExp(`\\n +at (?:.*\\()?${MODULE_SCHEME}(.+?:\\d+)`);
/** A game that a test imports has no scheme. It threw from the first frame in a file, unless that is a bundle such as ours. */
const FILE_FRAME = /\n +at (?:.*\()?(?:file:)?(\/.+?:\d+)/;

function placeOf(error: unknown, frame: RegExp): string | undefined {
  return error instanceof Error ? frame.exec(error.stack ?? "")?.[1] : undefined;
}

/** What was thrown, on one line, with the place in the game's code if that is known. */
export function describeThrown(error: unknown, likelyPlace?: string): string {
  const place = placeOf(error, GAME_FRAME) ?? likelyPlace;
  return printable(shorten(messageOf(error), MAX_CAUSE_LENGTH) + (place ? ` (${place})` : ""));
}

/** A bug in a loaded game: one of its functions threw, or returned something that the contract does not allow. */
export class GameFault extends Refused {
  constructor(title: string, member: string, cause: unknown) {
    const path = placeOf(cause, FILE_FRAME);
    const place = path?.includes("/dist/") ? undefined : path?.split("/").at(-1);
    super({ code: "game", message: `${title} failed in ${member}: ${describeThrown(cause, place)}` });
  }
}

/** A fault that has been named already keeps its name. */
export function faultOf(title: string, member: string, error: unknown): GameFault {
  return error instanceof GameFault ? error : new GameFault(title, member, error);
}

/** Calls one of a game's functions. Whatever it throws becomes a `GameFault`. */
export function attempt<Value>(title: string, member: string, call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    throw faultOf(title, member, error);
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
      const fault = faultOf(title, member, error);
      onFault(fault);
      return instead(fault.message);
    }
  };
}

/** Throws unless a function of the game returned what it must. */
export function demand(isMet: unknown, wanted: string): asserts isMet {
  if (!isMet) throw new Error(`it must return ${wanted}`);
}

/** Other libraries take a range, and `int(1, 6)` would always give 0. */
export function guardRandom(random: Random): Random {
  return {
    int(bound, ...others: unknown[]) {
      if (others.length > 0 || !Number.isSafeInteger(bound) || bound < 1)
        throw new Error(
          `random.int takes one whole number from 1, not (${[`${bound}`, ...others].join(", ")}). A die is 1 + random.int(6)`,
        );
      return random.int(bound);
    },
    float(...given: unknown[]) {
      if (given.length > 0)
        throw new Error("random.float takes no arguments, and gives a number from 0 up to 1");
      return random.float();
    },
  };
}
