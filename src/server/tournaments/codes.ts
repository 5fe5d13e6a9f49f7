/** A tournament's code spells the start of its id, so that it needs no storing. It has no vowels, and so is never a word. */

const DIGITS = "0123456789abcdef";
const LETTERS = "BCDFGHJKMNPRSTVX";
export const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);

export function codeFor(id: string): string {
  return Array.from(id.slice(0, CODE_LENGTH), (digit) => LETTERS[DIGITS.indexOf(digit)]).join("");
}

/** How the id starts that a code stands for. Case, spaces and dashes are ignored. */
export function idStartFor(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  return CODE.test(code) ? Array.from(code, (letter) => DIGITS[LETTERS.indexOf(letter)]).join("") : undefined;
}
