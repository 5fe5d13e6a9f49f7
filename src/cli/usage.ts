import type { Result } from "../core/result.ts";

/** A mistake on the command line, which gets exit status 2. */
export class WrongUsage extends Error {}

/** The value of a result that comes from flags or arguments. */
export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new WrongUsage(result.message);
  return result.value;
}
