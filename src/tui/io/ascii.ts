/** Screens are drawn in Unicode, and translated here for a terminal that has only ASCII. */
import { charactersOf, widthOf } from "../../terminal/text.ts";

const SYMBOLS_BY_FALLBACK: Readonly<Record<string, string>> = {
  "-": "─–—",
  "|": "│┃",
  "+": "╭╮╰╯├",
  "#": "█",
  "=": "■",
  '"': "▀",
  ",": "▄",
  ":": "▒",
  ".": "·…░",
  "*": "◆",
  o: "●○",
  "^": "▲↑",
  v: "▼↓",
  "<": "←‹",
  ">": "→›▸",
  x: "×",
  _: "▏",
};

const FALLBACKS = new Map(
  Object.entries(SYMBOLS_BY_FALLBACK).flatMap(([fallback, symbols]) =>
    [...symbols].map((symbol) => [symbol, fallback] as const),
  ),
);

/** The first of these variables that is set decides, as in POSIX. Windows has none, and shows Unicode. */
export function hasUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv = process.env): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === "win32";
}

function fallbackFor(character: string): string {
  const bareLetter = /^[a-z]/i.exec(character.normalize("NFD"))?.[0];
  return FALLBACKS.get(character) ?? bareLetter ?? "?".repeat(widthOf(character));
}

/** Converts a line to ASCII, keeping its width. */
export function toAscii(line: string): string {
  return line.replace(/\P{ASCII}+/gu, (run) => charactersOf(run).map(fallbackFor).join(""));
}
