/** The tarball that `npm pack` makes, unpacked outside the checkout with only its declared dependencies. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { lines, ROOT } from "./support/command.ts";
import { installTarball } from "./support/tarball.ts";

it("plays, and gives a typed library whose documented example runs", () => {
  const { user, run, files } = installTarball();
  const { folder, command } = user;
  expect(files.filter((path) => /^(src|test|bench|scripts)\/|\/cache\/|\.map$/.test(path))).toEqual([]);

  // The second run opens the database that the first one made.
  for (const game of ["rps", "rps"])
    expect(run(command, [game], lines("Tim", "", "rock"))).toMatch(/Hello, Tim\n.*\n.*\nBye!\n$/);
  expect(JSON.parse(run(command, ["history", "--json"]))).toHaveLength(2);
  expect(run(command, ["rules", "golden-rush"])).toContain("GOLDEN RUSH");
  run(command, ["new-bot", "rps", "bot"]);
  expect(
    JSON.parse(run(command, ["arena", "rps", "easy", "hard", "--matches", "2", "--json"])).standings,
  ).toHaveLength(2);

  const [, example] = /```js\n([^`]+)```/.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"));
  writeFileSync(join(folder, "example.mjs"), example);
  expect(run(process.execPath, ["example.mjs"])).toMatch(/ranks: \[ [01], [01] \], reason: 'rules'/);

  writeFileSync(
    join(folder, "typed.mts"),
    lines(
      'import { createMatch } from "rushambo";',
      'const match = createMatch("golden-rush", { config: { size: 5 } });',
      "export const idle: number = match.ok ? match.value.view(0).idle : 0;",
      "// @ts-expect-error Golden Rush has no oceans.",
      "if (match.ok) match.value.view(0).oceans;",
    ),
  );
  expect(
    run(join(ROOT, "node_modules/.bin/tsc"), [
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--lib",
      "es2022",
      "typed.mts",
    ]),
  ).toBe("");
});
