import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { writeFiles } from "../../test/support/zip.ts";
import { expandWildcards } from "./wildcards.ts";

test("on Windows, * and ? match files and folders in order, and brackets are only brackets", async () => {
  const folder = join(scratchFolder(), "class [2] (1) {a,b}");
  writeFiles(folder, { "bo/bot.js": "", "ann/bot.js": "", "cy.zip": "", ".git/HEAD": "" });
  expect(await expandWildcards(["easy", `${folder}\\*`, `${folder}/?o`], "win32")).toEqual([
    "easy",
    ...["ann", "bo", "cy.zip", "bo"].map((name) => join(folder, name)),
  ]);
});

test("a leading dot is kept, since it tells a folder from a level", async () => {
  expect(await expandWildcards(["./starter?"], "win32")).toEqual(["./starters"]);
});

test("what matches nothing is left alone, as is everything where the shell expands wildcards", async () => {
  expect(await expandWildcards(["node bot.js 2*3"], "win32")).toEqual(["node bot.js 2*3"]);
  expect(await expandWildcards(["starters/*"], "linux")).toEqual(["starters/*"]);
});
