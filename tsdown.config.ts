import { resolve } from "node:path";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { bundledLicences } from "./scripts/licences.js";
import { quickStart } from "./scripts/quick-start.js";

const shared: UserConfig = {
  outExtensions: () => ({ js: ".js" }),
  deps: { onlyBundle: false },
  checks: { pluginTimings: false, legacyCjs: false },
  plugins: [bundledLicences()],
};

/** Frees Ink of its top-level `await`s: one loads its layout engine, and two serve its developer tools. */
const inkInCommonJs: Rolldown.Plugin = {
  name: "ink-in-commonjs",
  resolveId: { filter: { id: /^yoga-layout$/ }, handler: () => resolve("src/tui/yoga.ts") },
  transform: {
    filter: { id: /node_modules.ink.build.reconciler/ },
    handler: (code) => code.replaceAll("isDev()", "false").replaceAll("await ", ""),
  },
};

const markAsCommonJs: Rolldown.Plugin = {
  name: "mark-as-commonjs",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** For a quick start, the command is bundled, and as CommonJS: only that can use the code cache in rushambo.ts. */
const command: UserConfig = { ...shared, outDir: "dist/cli", format: "cjs", dts: false };

export default defineConfig([
  { ...command, entry: "src/cli/rushambo.ts", plugins: [markAsCommonJs] },
  {
    ...command,
    entry: { main: "src/cli/main.ts", "arena-worker": "src/arena/worker.ts" },
    outputOptions: { dynamicImportInCjs: false },
    minify: true,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [shared.plugins, inkInCommonJs, quickStart()],
  },
  { ...shared, entry: "src/library/index.ts", outDir: "dist/library", platform: "neutral", dts: true },
]);
