import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts", "bench/**/*.test.ts"],
    // Most tests spend their time waiting for a process, so no core is left spare.
    maxWorkers: "100%",
    globalSetup: "test/support/programs.ts",
    // No test measures time; these only end one that hangs, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
