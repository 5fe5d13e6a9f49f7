import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { main: "main.ts", "quiet-matches": "server/quiet-matches.ts" },
  outDir: "dist",
  fixedExtension: false,
  dts: false,
  deps: { skipNodeModulesBundle: true },
});
