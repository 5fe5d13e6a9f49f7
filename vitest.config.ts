import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test measures time; these only end one that hangs, even on a busy machine.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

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
          // Loading the source again for each file would take longer than these tests do.
          isolate: false,
          restoreMocks: true,
          ...timeouts,
        },
      },
      {
        test: {
          name: "command",
          include: ["test/*.test.ts", onBothDatabases, ...mocksModules],
          provide: { database: "SQLite" },
          ...timeouts,
        },
      },
      {
        test: {
          name: "system",
          include: ["test/system/*.test.ts", onBothDatabases],
          provide: { database: "PostgreSQL" },
          globalSetup: "test/support/programs.ts",
          ...timeouts,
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
