import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "main.ts",
  outDir: "dist",
  fixedExtension: false,
  dts: false,
  deps: { skipNodeModulesBundle: true },
});
