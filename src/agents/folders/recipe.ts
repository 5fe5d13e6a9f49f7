/** How a folder is built and run: what its `bot.json` says, and for the rest what its files suggest. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod/mini";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";
import { listOf, printable, quote } from "../../core/text.ts";
import { readTextFile } from "../../node/read-text.ts";
import { isArchive, isOwnFile } from "./files.ts";
import { LANGUAGES, type Language, type Recipe } from "./languages.ts";

const MANIFEST = "bot.json";
/** The usual names of a program's first file, the likeliest last. */
const MAIN_NAMES = ["index", "__main__", "main", "bot"];
const TEST_FILE = /(^|\/)(tests?\/|test_[^/]*$)|([_.]test|\.spec|Tests?)\.\w+$/;
const FILES_NAMED = 3;
const ADVICE = `Say how to start it in ${MANIFEST}, as in {"run": "ruby bot.rb"}.`;

const manifestShape = z.object({
  name: z.optional(z.string()),
  build: z.optional(z.string()),
  run: z.optional(z.string().check(z.regex(/\S/))),
});

export type Manifest = z.infer<typeof manifestShape>;

/** A source file, with how likely it is to start the bot. */
interface Candidate {
  readonly file: string;
  readonly language: Language;
  readonly isProgram: boolean;
  readonly score: number;
}

export function readManifest(folder: string): Result<Manifest> {
  const path = join(folder, MANIFEST);
  if (!isOwnFile(path)) return ok({});
  let text = "";
  let json: unknown;
  try {
    text = readTextFile(path);
    json = JSON.parse(text);
  } catch (error) {
    const hint = /,\s*}\s*$/.test(text) ? " Remove the comma before its last }." : "";
    return refuse("manifest", `Its ${MANIFEST} is not JSON: ${printable(messageOf(error))}.${hint}`);
  }
  const manifest = manifestShape.safeParse(json);
  if (manifest.success) return ok(manifest.data);
  const [field] = manifest.error.issues[0]?.path ?? [];
  const problem = field ? `${quote(String(field))} must be some text` : "there must be one object";
  return refuse("manifest", `In its ${MANIFEST}, ${problem}, as in {"run": "ruby bot.rb"}.`);
}

function stemOf(file: string): string {
  return file.replace(/\.\w+$/, "");
}

/** Looking like a program counts for most, then a usual name, then lying near the top. */
function candidateOf(folder: string, file: string, language: Language): Candidate {
  const isProgram = language.main.test(readFileSync(join(folder, file), "utf8"));
  const name = MAIN_NAMES.indexOf(stemOf(posix.basename(file)).toLowerCase()) + 1;
  const depth = file.split("/").length - 1;
  return {
    file,
    language,
    isProgram,
    score: (isProgram ? 10_000 : 0) + (name > 0 ? 1000 : 0) - 10 * depth + name,
  };
}

function someOf(files: readonly string[]): string {
  const more = files.length > FILES_NAMED ? [`${files.length - FILES_NAMED} more`] : [];
  return printable(listOf([...files.slice(0, FILES_NAMED), ...more]));
}

function isSource(file: string): boolean {
  return LANGUAGES.some(({ ending }) => ending.test(file));
}

/** The name that a source file was meant to have, as `bot.py` for `bot.PY` or `bot.py.txt`. */
function mendedName(file: string): string {
  return file.replace(/\.txt$/i, "").replace(/\.\w+$/, (ending) => ending.toLowerCase());
}

function whyNoProgram(folder: string, files: readonly string[]): string {
  const links = files.filter((file) => !isOwnFile(join(folder, file)));
  if (links.length > 0)
    return `It has no program, and links are not followed: ${someOf(links)}. Hand in copies.`;
  const archives = files.filter(isArchive);
  if (archives.length > 0) return `It has no program yet. Unpack ${someOf(archives)}.`;
  const misnamed = files.find((file) => !isSource(file) && isSource(mendedName(file)));
  if (misnamed) return printable(`It has no program yet. Rename ${misnamed} to ${mendedName(misnamed)}.`);
  const titles = listOf(
    LANGUAGES.map(({ title }) => title),
    "or",
  );
  return `It holds ${someOf(files)}, and no program in ${titles}. ${ADVICE}`;
}

function guessRecipe(folder: string, files: readonly string[]): Result<Recipe> {
  if (files.length === 0) return refuse("empty", "It is empty.");
  const sources = files.filter((file) => !TEST_FILE.test(file) && isOwnFile(join(folder, file)));
  const candidates = LANGUAGES.flatMap((language) =>
    sources.filter((file) => language.ending.test(file)).map((file) => candidateOf(folder, file, language)),
  ).sort((a, b) => b.score - a.score);
  const [main] = candidates;
  if (!main) return refuse("unknown", whyNoProgram(folder, files));
  const isCompiledFromMain = ({ file }: Candidate): boolean =>
    /ts$/.test(main.file) &&
    /js$/.test(file) &&
    stemOf(posix.basename(file)) === stemOf(posix.basename(main.file));
  const tied = candidates.filter((each) => each.score === main.score && !isCompiledFromMain(each));
  if (tied.length > 1)
    return refuse("unknown", `The bot could be any of ${someOf(tied.map(({ file }) => file))}. ${ADVICE}`);
  const text = readFileSync(join(folder, main.file), "utf8");
  if (text.trim() === "") return refuse("empty", `Its ${printable(main.file)} is empty.`);
  const parts = candidates
    .filter((each) => each === main || (each.language === main.language && !each.isProgram))
    .map(({ file }) => file);
  return ok(main.language.recipe({ main: main.file, text, parts, files }));
}

/** What `bot.json` gives stands in for the guess, line by line. */
export function recipeOf(folder: string, files: readonly string[], { build, run }: Manifest): Result<Recipe> {
  const guess = guessRecipe(folder, files);
  if (run === undefined) return guess.ok ? ok({ ...guess.value, build: build ?? guess.value.build }) : guess;
  return ok({ build: build ?? (guess.ok ? guess.value.build : undefined), run: () => run });
}
