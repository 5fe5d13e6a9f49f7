/** What a file of a hand-in is, as far as its path tells. */
import { posix } from "node:path";
import { languageOf } from "./languages.ts";
import { HEADER_ENDING } from "./recipes/c.ts";

export const MANIFEST = "bot.json";
export const ZIP = /\.zip$/i;

const PROJECT_FILE =
  /^(bot\.json|package\.json|tsconfig\.json|go\.mod|Cargo\.toml|CMakeLists\.txt|[Mm]akefile)$/;
const OTHER_SCRIPT = /\.(sh|bash|rb|pl|php|lua)$/;
const TEST_FILE = /(^|\/)(tests?\/|test_[^/]*$)|(^|\/)Test[A-Z]\w*\.java$|([_.]test|\.spec|Tests?)\.\w+$/;
/** Programs and copies of sources that belong to CMake, Maven, Cargo, pip or an editor. */
const OF_A_TOOL =
  /(^|\/)((\.[^/]+|CMakeFiles|_deps|generated-sources|site-packages)\/|build\/lib\/.*\.py$|build\.rs$|(examples|benches)\/.*\.rs$)/;
const SETTINGS = /(^|\/)(\.|(__init__\.py|readme|licen[cs]e)$)/i;
/** Files that are no programs, although Windows and memory sticks mark every file as executable. */
export const DOCUMENT =
  /\.(json|md|txt|pdf|docx?|odt|rtf|pages|tex|html?|pptx?|xlsx?|csv|png|jpe?g|gif|svg)$/i;

/** Whether a tool looks for a file of this name. */
export function isProjectFile(file: string): boolean {
  return PROJECT_FILE.test(posix.basename(file));
}

export function isSourceOrHeader(file: string): boolean {
  return languageOf(file) !== undefined || HEADER_ENDING.test(file);
}

export function isCode(file: string): boolean {
  return isSourceOrHeader(file) || isProjectFile(file) || OTHER_SCRIPT.test(file);
}

/** Whether it is a test or belongs to a tool, and so is no part of the bot. */
export function isAside(file: string): boolean {
  return TEST_FILE.test(file) || OF_A_TOOL.test(file);
}

/** Whether it cannot be a program in any language. */
export function isSettingsOrDocument(file: string): boolean {
  return SETTINGS.test(file) || DOCUMENT.test(file);
}
