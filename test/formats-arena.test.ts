/** The folder of `--records` that a release wrote, and the report that it printed. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, User } from "./support/command.ts";

const FOLDER = join(ROOT, "test/fixtures/format-1/arena");
const REPORT = JSON.parse(readFileSync(`${FOLDER}-report.json`, "utf8"));
const COMMAND = "arena rps easy medium hard --matches 2 --throws 5 --seed s --records arena".split(" ");
const FILES = readdirSync(FOLDER);

it("the same command reuses an arena's folder, and gives the same standings", async () => {
  const user = new User();
  const copy = join(user.folder, "arena");
  cpSync(FOLDER, copy, { recursive: true });
  const report = await user.json(COMMAND);
  const { played, standings, crossTable } = REPORT;
  expect(report).toMatchObject({ finished: true, played, standings, crossTable });
  // No bot was asked for a move, so every result came from the folder.
  expect(report.times.map(({ moves }) => moves)).toEqual([0, 0, 0]);
  for (const file of FILES)
    expect(readFileSync(join(copy, file), "utf8")).toBe(readFileSync(join(FOLDER, file), "utf8"));
});

it.each(FILES)("an arena's record %s is verified", async (file) => {
  expect(await new User().json(["verify", join(FOLDER, file)])).toMatchObject({ finished: true, moves: 10 });
});
