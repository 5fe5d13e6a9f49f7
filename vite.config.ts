import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const ROOT = join(import.meta.dirname, "src/web");
const WORKER_QUERY = "?worker&url";
const SERVICE_WORKER = "service-worker.js";

/** Vite would bundle the worker apart, with a second copy of the games. As a chunk, it shares the page's. */
function sharedWorker(): Plugin {
  return {
    name: "shared-worker",
    apply: "build",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(WORKER_QUERY)) return undefined;
      const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -WORKER_QUERY.length) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

/** Builds the service worker, with this release's files and a digest of them, and lists the parts for a page without it. */
function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    buildStart() {
      this.emitFile({ type: "chunk", id: join(ROOT, "offline/service-worker.ts"), fileName: SERVICE_WORKER });
    },
    generateBundle(_, { [SERVICE_WORKER]: worker, ...built }) {
      const copied = readdirSync(join(ROOT, "public"));
      const digest = createHash("sha256");
      for (const file of Object.values(built)) digest.update(file.type === "chunk" ? file.code : file.source);
      for (const name of copied) digest.update(readFileSync(join(ROOT, "public", name)));
      const release = { id: digest.digest("hex").slice(0, 16), files: [...Object.keys(built), ...copied] };
      if (worker?.type === "chunk") worker.code = `const RELEASE=${JSON.stringify(release)};${worker.code}`;
      const parts = Object.keys(built).filter((file) => file.startsWith("assets/"));
      this.emitFile({ type: "asset", fileName: "parts.json", source: JSON.stringify(parts) });
      // A server answers with its own list of loaded games, so this one is never cached.
      this.emitFile({ type: "asset", fileName: "games.json", source: "[]" });
    },
  };
}

export default defineConfig({
  root: ROOT,
  // Relative addresses, so that the files work under any sub-path.
  base: "./",
  logLevel: "warn",
  plugins: [sharedWorker(), offline()],
  // The source is React, whose hooks the terminal shares. Preact runs it in a tenth of the bytes.
  resolve: { alias: { react: "preact/compat", "react-dom": "preact/compat" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Preloading adds <link> elements, and a worker has no document. Workers import the games' scripts too.
      resolveDependencies: (imported, files, { hostId }) =>
        hostId.includes("/worker-") || imported.includes("/scripts-") ? [] : files,
    },
    reportCompressedSize: false,
  },
});
