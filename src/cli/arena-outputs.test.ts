import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/command.ts";
import { writeFiles } from "../../test/support/zip.ts";
import { checkOverlaps } from "./arena-outputs.ts";

function check(paths: Record<string, string>) {
  const root = scratchFolder();
  writeFiles(root, {
    "class/ann/bot.py": "",
    "class/cy/bot.zip": "",
    "class/league/1-2-000001.jsonl": "",
    "class/league/1-2-000001.sh": "",
  });
  checkOverlaps(Object.fromEntries(Object.entries(paths).map(([flag, path]) => [flag, join(root, path)])));
}

it.each([
  [{ handIns: "class", html: "site", csv: "site/grades.csv" }, "--csv holds grades"],
  [{ html: "site", log: "site/log" }, "--log holds what bots wrote"],
  [{ handIns: "class", feedback: "class" }, "another folder than --hand-ins"],
  [{ handIns: "class", feedback: "class/ann" }, "holds a hand-in"],
  [{ handIns: "class", records: "class/cy" }, "holds a hand-in"],
  [{ csv: "out", feedback: "out" }, "--csv names it as a file"],
])("refuses %j", (paths, cause) => {
  expect(() => check(paths)).toThrow(cause);
});

it.each([
  { html: "site", csv: "site/standings.csv" },
  { handIns: "class", records: "class/league", feedback: "class/feedback", csv: "class/feedback/grades.csv" },
])("takes %j", (paths) => {
  expect(() => check(paths)).not.toThrow();
});
