import { defineConfig, type UserConfig } from "tsdown";
import { bundledLicences } from "./scripts/licences.js";

const shared: UserConfig = {
  fixedExtension: false,
  deps: { onlyBundle: false },
  checks: { pluginTimings: false },
  plugins: [bundledLicences()],
};

/** Where `DEV=true` is set, Ink looks for its developer tools and its package.json, which a bundle lacks. */
const inkWithoutDevTools = {
  name: "ink-without-dev-tools",
  transform: {
    filter: { id: /node_modules.ink.build/ },
    handler: (code: string) => code.replaceAll("isDev()", "false"),
  },
};

export default defineConfig([
  // Bundled, because a few files start far sooner than the hundreds in node_modules.
  {
    ...shared,
    entry: { rushambo: "src/cli/rushambo.ts", "arena-worker": "src/arena/worker.ts" },
    outDir: "dist/cli",
    dts: false,
    minify: true,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [shared.plugins, inkWithoutDevTools],
  },
  { ...shared, entry: "src/library/index.ts", outDir: "dist/library", platform: "neutral", dts: true },
]);
