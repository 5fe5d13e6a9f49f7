import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test measures time; these only end one that hangs, even on a busy machine.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

/** A test that replaces a module must not share its modules with others. */
const mocksModules = ["src/agents/windows-command.test.ts"];

export default defineConfig({
  test: {
    // Many tests spend part of their time waiting for a process or a clock.
    maxWorkers: availableParallelism() + 1,
    globalSetup: "test/support/programs.ts",
    projects: [
      { test: { name: "isolated", include: ["test/**/*.test.ts", ...mocksModules], ...timeouts } },
      // Loading the source again for each file would take longer than these tests do.
      {
        test: {
          name: "unit",
          include: ["{src,bench}/**/*.test.ts"],
          exclude: mocksModules,
          isolate: false,
          restoreMocks: true,
          ...timeouts,
        },
      },
    ],
  },
});
