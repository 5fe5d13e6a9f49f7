import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { saveDownload } from "./downloads.ts";

it("saves a download beside an earlier one that differs, and never twice", async () => {
  const folder = scratchFolder();
  const save = () => saveDownload(join(folder, "standings.csv"), new Blob(["Ann,1\n"]));
  expect(await save()).toEqual(`Saved as ${join(folder, "standings.csv")}`);
  writeFileSync(join(folder, "standings.csv"), "Ann,A\n");
  for (const _ of [0, 1]) expect(await save()).toEqual(`Saved as ${join(folder, "standings-2.csv")}`);
  const texts = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  expect(Object.fromEntries(texts)).toEqual({ "standings.csv": "Ann,A\n", "standings-2.csv": "Ann,1\n" });
});
