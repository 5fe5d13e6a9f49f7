import * as z from "zod/mini";
import { sha256Hex } from "../../core/random.ts";

const DERIVED_ID_LENGTH = 12;

/** An id that is safe in an address, a command and a file name. */
export const matchIdShape = z.string().check(z.regex(/^\w[\w-]{0,63}$/));

/** The id for a record that has none, or whose own is taken. The same text always gives the same id. */
export function derivedId(text: string): string {
  return sha256Hex(text).slice(0, DERIVED_ID_LENGTH);
}
