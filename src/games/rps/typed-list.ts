/**
 * Parses a typed list of names. It splits the list at its separators, and then removes punctuation that is
 * not part of a name: brackets, a final full stop, a last "and", numbering and quotes. Each is removed only
 * if the list as a whole shows that it is punctuation, so `rock and roll` and `1. FC Köln` stay whole.
 */
import { at } from "../../core/lists.ts";

/** Commas and semicolons of many scripts, and line breaks. */
const SEPARATORS = String.raw`,;，；、､﹐﹑﹔،؛՝፣፤၊᠂߸\u037e\n\r\v\f\x85\u2028\u2029`;
/** Each is an opening mark and then its closing marks. */
const QUOTES = [
  '""”',
  "''’",
  '“”“"',
  "‘’'",
  "„“”",
  "‚‘’",
  "””",
  "«»",
  "»«",
  "‹›",
  "「」",
  "『』",
  "``",
  "＂＂",
];
const BRACKETS = ["()", "[]", "{}", "<>", "（）", "［］", "【】", "《》"];
const STOPS = ".。．｡۔।։።";
const AND = "(?:and/or|and|or|&|und|oder|och|и|или|και|و|أو)";
/** These also start names, as in `y axis`, so they count only between two names. */
const SHORT_AND = "(?:et|ou|y|o|e|en|og|i|і|ve)";

const OPENING_QUOTE = `[${QUOTES.map((pair) => pair[0]).join("")}]`;
const QUOTED = QUOTES.map(([open, ...close]) => `${open}[^${close.join("")}]{1,200}[${close.join("")}]`);
const AFTER_QUOTED = String.raw`\s{0,9}(?:[${SEPARATORS}]|$)|\s{1,9}(?:${AND} )?${OPENING_QUOTE}`;
/** A name in quotes may hold separators. The mark in `'90s` opens no quotation. */
const ITEM = new RegExp(
  String.raw`(?:${AND} )?(?!'\d)(?:${QUOTED.join("|")})(?:[${STOPS}]$)?(?=${AFTER_QUOTED})|[^\s${SEPARATORS}][^${SEPARATORS}]*`,
  "giu",
);
const JOINER = new RegExp(`\\s(?:${AND}|${SHORT_AND})\\s|(?<=\\p{sc=Han})[和或](?=\\p{sc=Han})`, "iu");
/** What divides a list that has no separator at all. */
const WEAK_SEPARATOR = new RegExp(String.raw`\s${AND}\s|[\t|/・•·]|\s-\s|\s(?=\(?\d{1,4}[.)]\D)`, "iu");
const LEADING_AND = new RegExp(String.raw`^${AND}\s+`, "iu");
const FINAL_STOP = new RegExp(`(?<=[^${STOPS}])[${STOPS}]$`, "u");
const ABBREVIATION = /(?:\p{L}\.\p{L}|\b(?:jr|sr|dr|mrs?|ms|st|inc|ltd|co|corp|bros|etc))\.$/iu;
/** `1.`, `(2)`, `3 -`, `#4`, `e)` or `⑥`, but not the start of `1.5` or of `A. Smith`. */
const NUMBERING =
  /^(?:[(（[]?(\p{Nd}+|[a-zA-Z]|[ivx]+)[)）\]]|(\p{Nd}+|(?:[a-z]|[ivxIVX]+)(?=\.\s)|[A-Z](?=\.\s\p{Ll}))\s?[.．:：=–-](?!\p{Nd})|#(\d+)[.:\s]|([①-⑳]))\s*(?=\S)/u;
const FIRST_LABELS = [
  ["0", "1"],
  ["1", "2"],
  ["a", "b"],
  ["i", "ii"],
];
const BULLET = /^(?:[-–—*+]\s|[•·・◦▪])\s*(?=\S)/u;
const HEADING = /^(?:options|choices)\s?[:=]/i;
/** Marks that are pasted along with text and show nothing. */
export const INVISIBLE = /[\u061c\u200b\u200e\u200f\u2060\ufeff]/g;
const NAME_CHARACTER = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** What lies inside a pair of marks, if one pair encloses the whole text and holds more than punctuation. */
function inside(text: string, pairs: readonly string[]): string | undefined {
  const pair = pairs.find((each) => each[0] === text[0] && each.includes(text.slice(-1), 1));
  const inner = text.slice(1, -1);
  if (!pair || !NAME_CHARACTER.test(inner)) return undefined;
  let depth = 0;
  // An apostrophe within a word closes nothing.
  for (const character of inner.replace(/(?<=\p{L})['’](?=\p{L})/gu, "")) {
    if (pair.includes(character, 1)) depth--;
    else if (character === pair[0]) depth++;
    if (depth < 0) return undefined;
  }
  return inner.trim();
}

/** Drops a bracket or a double quote at one end of the list whose partner was forgotten. `:)` and `6"` keep theirs. */
function dropUnpaired(text: string): string {
  const [, open] = /^(.)["']?\p{L}/u.exec(text) ?? [];
  const [, close] = /\p{L}["']?(.)$/u.exec(text) ?? [];
  const isAlone = (pair: string): boolean =>
    text.split(new RegExp(`[${pair.replace("]", "\\]")}]`), 3).length === 2;
  const alone = [...BRACKETS, '""“”'].filter(isAlone);
  if (alone.some((pair) => pair[0] === open)) return text.slice(1);
  return alone.some((pair) => pair[1] === close) ? text.slice(0, -1) : text;
}

/** A list may have brackets around it, and quotes around those. */
function unwrap(text: string): string {
  return [QUOTES, BRACKETS].reduce(
    (list, pairs) => inside(list.replace(FINAL_STOP, ""), pairs) ?? list,
    dropUnpaired(text),
  );
}

function split(text: string): string[] {
  // American usage puts the comma and the final stop inside the quotes.
  const swapped = text.replace(/(?<=\p{L}),(["”])(?=\s)/gu, "$1,");
  const items = (swapped === text ? text : swapped.replace(/\.(["”])$/, "$1.")).match(ITEM) ?? [];
  const parts = items.length === 1 ? at(items, 0).split(WEAK_SEPARATOR) : items;
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Drops a final full stop, unless the last name is an abbreviation or every name ends in one. */
function dropFinalStop(items: readonly string[]): readonly string[] {
  const last = at(items, items.length - 1);
  const isOwn = ABBREVIATION.test(last) || (items.length > 1 && items.every((item) => FINAL_STOP.test(item)));
  return isOwn ? items : items.with(-1, last.replace(FINAL_STOP, "").trim());
}

/**
 * Removes the "and" from `a, b, and c`, `a, and b, and c` and `a, b and c`. The last form is split only if
 * the count would otherwise be even.
 */
function dropAnd(items: readonly string[]): readonly string[] {
  const ands = items.map((item) => LEADING_AND.exec(item)?.[0]);
  const isSerial =
    ands.slice(0, -1).every((and) => !and) || ands.slice(1).every((and) => and === ands.at(-1));
  if (ands.at(-1) && !ands[0] && isSerial) return items.map((item) => item.replace(LEADING_AND, ""));
  const last = at(items, items.length - 1);
  const halves = last.split(JOINER).map((half) => half.trim());
  const isJoined = items.length % 2 === 0 && halves.length === 2 && inside(last, QUOTES) === undefined;
  return isJoined ? [...items.slice(0, -1), ...halves] : items;
}

/** Every item must have a bullet, or else a label, with the labels counting up from the start. */
function dropNumbering(items: readonly string[]): readonly string[] {
  if (items.every((item) => BULLET.test(item))) return items.map((item) => item.replace(BULLET, ""));
  const labels = items.map((item) => NUMBERING.exec(item)?.slice(1).join("").normalize("NFKC") ?? "");
  if (labels.includes("")) return items;
  const { compare } = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  const isCounted = FIRST_LABELS.some((first) =>
    first.every((label, index) => compare(label, labels[index] ?? "") === 0),
  );
  const names = items.map((item) => item.replace(NUMBERING, ""));
  // In `1-up, 2-up, 3-up` the numbers are all that tells the names apart.
  return isCounted && new Set(names).size > 1 ? names : items;
}

/** Removes quotes from any name. It removes brackets only if every name has them. */
function dropQuotes(items: readonly string[]): readonly string[] {
  const bare = items.map((item) => inside(item, BRACKETS));
  const names = bare.every((name) => name !== undefined) && new Set(bare).size > 1 ? bare : items;
  return names.map((name) => inside(name, QUOTES) ?? name);
}

export function readList(text: string): readonly string[] {
  const items = split(unwrap(text.replace(INVISIBLE, "").trim().replace(HEADING, "").trim()));
  return items.length === 0 ? items : dropQuotes(dropNumbering(dropAnd(dropFinalStop(items))));
}
