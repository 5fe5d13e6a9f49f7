import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { bundledLicences } from "./scripts/licences.js";

const shared: UserConfig = {
  outExtensions: () => ({ js: ".js" }),
  deps: { onlyBundle: false },
  checks: { pluginTimings: false, legacyCjs: false },
  plugins: [bundledLicences()],
};

const markAsCommonJs: Rolldown.Plugin = {
  name: "mark-as-commonjs",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** The command is bundled as CommonJS, which Node loads sooner than ES modules. */
const command: UserConfig = { ...shared, outDir: "dist/cli", format: "cjs", dts: false };

const minified: UserConfig = {
  ...command,
  // BullMQ loads these only for Redis, or to go faster.
  deps: { ...shared.deps, neverBundle: ["ioredis", "redis", "msgpackr-extract"] },
  outputOptions: { dynamicImportInCjs: false },
  minify: true,
  define: { "process.env.NODE_ENV": '"production"' },
};

export default defineConfig([
  // Built on its own, because the chunks of one build import each other, and importing this runs the command.
  { ...command, entry: "src/cli/rushambo.ts", plugins: [markAsCommonJs] },
  {
    ...minified,
    entry: "src/cli/main.ts",
    // All that every command needs is one file.
    outputOptions: {
      ...minified.outputOptions,
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
    },
  },
  // These are built apart, so that what they need is not added to that file.
  {
    ...minified,
    outDir: "dist/workers",
    plugins: [bundledLicences(), markAsCommonJs],
    entry: { arena: "src/arena/play/thread-entry.ts", computer: "src/server/computers/worker.ts" },
  },
  {
    ...shared,
    entry: "src/agents/typescript/{check,hooks}.ts",
    outDir: "dist/typescript",
    minify: true,
    dts: false,
  },
  {
    ...shared,
    entry: "src/library/index.ts",
    outDir: "dist/library",
    platform: "neutral",
    // This platform finds no package that lacks an `exports` field, unless it is told where to look.
    inputOptions: { resolve: { mainFields: ["module", "main"] } },
    dts: true,
  },
]);
