import { defineConfig } from "tsdown";

const shared = { fixedExtension: false, logLevel: "warn", deps: { onlyBundle: false } } as const;

export default defineConfig([
  // Bundled, because a few files start far sooner than the hundreds in node_modules.
  {
    ...shared,
    entry: { rushambo: "src/cli/rushambo.ts", "arena-worker": "src/arena/worker.ts" },
    outDir: "dist/cli",
    dts: false,
    define: { "process.env.NODE_ENV": '"production"' },
  },
  { ...shared, entry: "src/library/index.ts", outDir: "dist/library", platform: "neutral", dts: true },
]);
