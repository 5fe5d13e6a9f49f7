import { defineConfig } from "vitest/config";

// No test measures time; these only end one that hangs, even on a busy machine.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Many tests spend part of their time waiting for a process or a clock.
    maxWorkers: "150%",
    globalSetup: "test/support/programs.ts",
    projects: [
      { test: { name: "command", include: ["test/**/*.test.ts"], ...timeouts } },
      // Loading the source again for each file would take longer than these tests do.
      { test: { name: "unit", include: ["{src,bench}/**/*.test.ts"], isolate: false, ...timeouts } },
    ],
  },
});
