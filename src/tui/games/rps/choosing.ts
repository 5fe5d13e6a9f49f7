/** How an option is picked: by a key of its own in a short list, and by typing in a long one. */
import { fold } from "../../../core/text.ts";

/** As many as there are digits to give them. */
const MOST_WITH_KEYS = 9;
/** Quit, resign, rules, and what follows a match: a throw too many must not start any of them. */
const RESERVED = "qximve";

/** The keys of each option: its initial where that is free, and its number. None for a list to be typed. */
export function keysFor(options: readonly string[]): string[][] | undefined {
  if (options.length > MOST_WITH_KEYS) return undefined;
  const initials = options.map((option) => fold(option).charAt(0));
  // Where the names are numbers, a key for the third place could be taken for the option 3.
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
