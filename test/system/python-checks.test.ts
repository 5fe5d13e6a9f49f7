/** Python's linter, formatter and type checker. They come from conda-forge, so `npm run check` cannot run them. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.ts";
import { condaBin } from "../support/programs.ts";

test.each([["ruff", "check"], ["ruff", "format", "--diff"], ["mypy"]])(
  "%s finds nothing (%#)",
  (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(join(condaBin("python"), program), args, {
      cwd: ROOT,
      encoding: "utf8",
    });
    expect(status, stdout + stderr).toBe(0);
  },
);
