/** Finds the folder that a bot's author ran it from, so that it finds its data. */
import { posix } from "node:path";
import { isCode } from "./kinds.ts";
import { foldersAbove, isWithin } from "./paths.ts";
import { pathsOf, type Sources } from "./recipes/recipe.ts";

/** The start of a string, up to any part that is filled in later. */
const QUOTED = /(?<=["'`])[^"'`\n{%$]{1,200}/g;

/**
 * Of the folders that hold the main file, the outermost from which a path in the code leads somewhere. If the code
 * has no such path, it is the innermost that holds all the sources and some data, but never one within `src`.
 */
export function workingFolderOf({ main, parts, files }: Sources): string {
  const data = pathsOf(files).filter((file) => !isCode(file));
  const targets = new Set([...data, ...pathsOf(files).flatMap(foldersAbove)]);
  const quoted = new Set(files.flatMap(({ code }) => code.match(QUOTED) ?? []));
  const paths = [...quoted].filter((text) => /^(?!\/).*\w/.test(text));
  const isStart = (folder: string): boolean =>
    paths.some((path) => targets.has(posix.join(folder, path.replace(/\\+/g, "/")).replace(/\/$/, "")));
  const holdsTheBot = (folder: string): boolean =>
    !folder.split("/").includes("src") &&
    parts.every(({ file }) => isWithin(folder, file)) &&
    data.some((file) => isWithin(folder, file));
  const folders = foldersAbove(main.file);
  return folders.findLast(isStart) ?? folders.find(holdsTheBot) ?? ".";
}
