import { defineConfig } from "vite";
import app from "./vite.config.ts";

/** The assets of `arena --html`. A page opened from disk may load no module, so they are one classic script. */
export default defineConfig({
  root: app.root,
  resolve: app.resolve,
  logLevel: "warn",
  publicDir: false,
  build: {
    outDir: "../../dist/league-site",
    emptyOutDir: true,
    reportCompressedSize: false,
    lib: {
      entry: "league-site/main.tsx",
      name: "replay",
      formats: ["iife"],
      fileName: () => "replay.js",
      cssFileName: "site",
    },
  },
});
