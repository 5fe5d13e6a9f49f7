import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { drawBracket } from "./bracket.ts";

it("draws each slot between the two that lead to it", () => {
  const lines = drawBracket([["Ann", false, "Bob", "A long name indeed"], ["Ann", null], [null]], 39);
  expect(lines.map((line) => stripVTControlCharacters(line).trimEnd())).toEqual([
    " Semi-finals  Final        Winner",
    " Ann ───────╮",
    "            ├ Ann ───────╮",
    " (bye) ─────╯            │",
    "                         ├ ?",
    " Bob ───────╮            │",
    "            ├────────────╯",
    " A long na… ╯",
  ]);
});
