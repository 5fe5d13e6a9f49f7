import { LONGEST_SPELLING, MAX_LINE_BYTES, MAX_NAME_LENGTH } from "./limits.ts";
import { ok, type Result, refuse } from "./result.ts";

/** Characters that move the cursor, break the line or reverse the direction of text. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const PLAIN_ASCII = /^[ -~]*$/;
const QUOTED_LENGTH = 40;
/** Normalising sorts each run of combining marks, in quadratic time. Unicode's stream-safe format breaks runs at 30. */
const LONG_RUN_OF_MARKS = /[\p{M}\uff9e\uff9f]{30}(?=[\p{M}\uff9e\uff9f])/gu;
const GRAPHEME_JOINER = "\u034f";

/**
 * Normalises typed text for comparison: case, Unicode form and extra spaces. Text over the line limit is
 * returned unchanged.
 */
export function fold(text: string): string {
  if (text.length > MAX_LINE_BYTES) return text;
  const tidy = text.trim().replace(/\s+/g, " ");
  if (PLAIN_ASCII.test(tidy)) return tidy.toLowerCase();
  const safe =
    tidy.length > LONGEST_SPELLING ? tidy.replace(LONG_RUN_OF_MARKS, `$&${GRAPHEME_JOINER}`) : tidy;
  // Going through upper case makes equal what lower case alone does not, such as ß and ss.
  return safe.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFC");
}

/** A name as it looks: without invisible marks, and with one kind each of apostrophe, hyphen and space. */
export function plainName(name: string): string {
  if (PLAIN_ASCII.test(name)) return name;
  return name
    .replace(/[\0\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[‘’ʼ´′]/g, "'")
    .replace(/[‐‑]/g, "-")
    .replace(/\s/g, " ")
    .trim();
}

/** A player's name in the form in which it is compared. Names that look alike are one player. */
export function foldName(name: string): string {
  return fold(plainName(name));
}

/** Text from outside, made safe to show on one line of a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}

/** JSON that is safe in a terminal: `JSON.stringify` alone leaves some control characters as they are. */
export function printableJson(value: unknown): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROLS, escaped);
}

/** The start of a text, at most `length` characters with the ellipsis. */
export function shorten(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** `Ann 2`, or `Computer 1: 2` where the name would run into the number. */
export function withScore(name: string, score: number): string {
  return /\d$/.test(name) ? `${name}: ${score}` : `${name} ${score}`;
}

/** Somebody's text, made short and safe to repeat in a message. */
export function quote(text: string): string {
  return `"${printable(shorten(text, QUOTED_LENGTH))}"`;
}

/** The name of a player or an option, trimmed, or the reason why it will not do. */
export function parseName(text: string): Result<string> {
  // Truncating first avoids normalising a huge name. A truncated name is still too long, so it is still refused.
  const name = shorten(text.trim(), LONGEST_SPELLING).normalize("NFC");
  if (name === "") return refuse("name", "A name cannot be empty.");
  if (printable(name) !== name) return refuse("name", `The name ${quote(name)} holds a control character.`);
  if (shorten(name, MAX_NAME_LENGTH) !== name) {
    return refuse(
      "limit",
      `The name ${quote(name)} is longer than the limit of ${MAX_NAME_LENGTH} characters.`,
    );
  }
  return ok(name);
}

/** `a, b and c`. */
export function listOf(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** `a, b and 3 more`, naming at most `count`. */
export function someOf(items: readonly string[], count: number): string {
  return listOf(items.length > count ? [...items.slice(0, count), `${items.length - count} more`] : items);
}

/** `1,350`. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 shot`, `2 shots`. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `a` for the first column of a board. */
export function columnLetter(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

/** `a1` for the top left cell of a board. */
export function squareName({ x, y }: { readonly x: number; readonly y: number }): string {
  return `${columnLetter(x)}${y + 1}`;
}
