/** The workshop's languages, and the starters, which are the files that `new-bot` writes. */
import type { Code, Language } from "../../client/workshop/versions.ts";
import type { Game } from "../../core/game.ts";

interface LanguageInfo {
  readonly title: string;
  /** What a download is called. */
  readonly file: string;
  readonly endings: RegExp;
  /** How `arena` is given the downloaded file. TypeScript is run by its folder. */
  readonly argument: string;
}

export const LANGUAGES: Readonly<Record<Language, LanguageInfo>> = {
  python: { title: "Python", file: "bot.py", endings: /\.py$/i, argument: '"python3 bot.py"' },
  js: { title: "JavaScript", file: "bot.js", endings: /\.[cm]?js$/i, argument: '"node bot.js"' },
  ts: { title: "TypeScript", file: "bot.ts", endings: /\.[cm]?ts$/i, argument: "./its-folder" },
};

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as readonly Language[];

/** The start of a command line that plays a downloaded bot. */
export function arenaCommand(game: Game, language: Language): string {
  return `rushambo ${game.contain ? "--load GAME " : ""}arena ${game.id} ${LANGUAGES[language].argument}`;
}

const STARTERS = import.meta.glob<string>("./*/bot.*", {
  base: "../../../starters",
  query: "?raw",
  import: "default",
  eager: true,
});

export function starterOf(game: Game, language: Language): Code {
  const { file } = LANGUAGES[language];
  return { language, text: STARTERS[`./${game.id}/${file}`] ?? STARTERS[`./any/${file}`] ?? "" };
}
