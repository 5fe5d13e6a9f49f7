/** Screens are drawn in Unicode, and translated here for a terminal that has only ASCII. */
import { charactersOf, widthOf } from "./text.ts";

const SYMBOLS_BY_STAND_IN: Readonly<Record<string, string>> = {
  "-": "─–—",
  "|": "│┃",
  "+": "╭╮╰╯",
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

const STAND_INS = new Map(
  Object.entries(SYMBOLS_BY_STAND_IN).flatMap(([standIn, symbols]) =>
    [...symbols].map((symbol) => [symbol, standIn] as const),
  ),
);

/** The first of these variables that is set decides, as in POSIX. Windows has none, and shows Unicode. */
export function hasUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv = process.env): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === "win32";
}

function standInFor(character: string): string {
  const bareLetter = /^[a-z]/i.exec(character.normalize("NFD"))?.[0];
  return STAND_INS.get(character) ?? bareLetter ?? "?".repeat(widthOf(character));
}

/** The same line, as wide as before, in ASCII. */
export function toAscii(line: string): string {
  return line.replace(/\P{ASCII}+/gu, (run) => charactersOf(run).map(standInFor).join(""));
}
