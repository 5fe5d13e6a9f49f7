/** How an option is picked: by a key of its own in a short list, and by typing in a long one. */
import { fold } from "../../../core/text.ts";

/** One option for each of the digits 1 to 9. */
const MAX_KEYED_OPTIONS = 9;
/** The keys for quit, resign, rules, rematch, review and replay, which no option may use, or a late throw would run them. */
const RESERVED = "qximve";

/**
 * The keys of each option: its initial if that is free, and its number. `undefined` if options must be
 * typed.
 */
export function keysFor(options: readonly string[]): string[][] | undefined {
  if (options.length > MAX_KEYED_OPTIONS) return undefined;
  const initials = options.map((option) => fold(option).charAt(0));
  // If the names are numbers, the key 3 could mean either the third option or the option named 3.
  if (initials.some((initial) => /\d/.test(initial))) {
    const areKeys = options.every((option) => /^\d$/.test(option));
    return areKeys ? options.map((option) => [option]) : undefined;
  }
  return initials.map((initial, place) => {
    const isFree =
      /\p{L}/u.test(initial) && !RESERVED.includes(initial) && initials.indexOf(initial) === place;
    return isFree ? [initial, `${place + 1}`] : [`${place + 1}`];
  });
}
