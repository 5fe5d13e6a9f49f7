import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { PATIENCE } from "./test/support/patience.ts";

// No test measures time; these only end one that hangs, even on a busy machine.
const timeouts = { testTimeout: 300_000, hookTimeout: 120_000, expect: { poll: PATIENCE } };

/** Files share their modules, since loading the source again for each would take longer than many of their tests do. */
const sharing = {
  alias: { rushambo: join(import.meta.dirname, "src/library/index.ts") },
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
  unstubEnvs: true,
  setupFiles: "test/support/each-file.ts",
  ...timeouts,
};

/** A test that replaces a module must not share its modules with others. */
const mocksModules = ["src/agents/windows-command.test.ts"];

/** These run twice: on SQLite in `npm test`, and on PostgreSQL in `npm run test:system`. */
const onBothDatabases = "test/databases/*.test.ts";

export default defineConfig({
  test: {
    // Many tests spend part of their time waiting for a process or a clock.
    maxWorkers: availableParallelism() + 2,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,bench}/**/*.test.ts"],
          exclude: mocksModules,
          ...sharing,
        },
      },
      { test: { name: "mocks", include: mocksModules, ...timeouts } },
      {
        test: {
          name: "command",
          include: ["test/*.test.ts", onBothDatabases],
          provide: { database: "SQLite" },
          ...sharing,
        },
      },
      {
        test: {
          name: "system",
          include: ["test/system/*.test.ts", onBothDatabases],
          provide: { database: "PostgreSQL" },
          globalSetup: "test/support/programs.ts",
          ...sharing,
        },
      },
      {
        test: {
          name: "extended",
          include: ["test/extended/*.test.ts"],
          provide: { database: "PostgreSQL" },
          globalSetup: "test/support/programs.ts",
          ...sharing,
        },
      },
      {
        test: {
          name: "windows",
          include: ["test/windows/*.test.ts"],
          globalSetup: "test/windows/wine.ts",
          ...timeouts,
        },
      },
    ],
  },
});
