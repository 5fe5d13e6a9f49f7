import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { bundledLicences } from "./scripts/licences.js";
import { groupBy, sum } from "./src/core/lists.ts";

const ROOT = join(import.meta.dirname, "src/web");
const WORKER_QUERY = "?worker&url";
const JOB_WORKER = `/device/worker.ts${WORKER_QUERY}`;
const SERVICE_WORKER = "service-worker.js";
const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

/** A player's browser fetches nothing in `assets/workshop` or `assets/python`. */
function fileNameIn(part: string | false, ending: string): string {
  return `assets/${part ? `${part}/` : ""}[name]-[hash]${ending}`;
}

function partOf(file: string): string {
  return /^assets\/(\w+)\//.exec(file)?.[1] ?? "app";
}

/** Vite would bundle the worker apart, with a second copy of the games. As a chunk, it shares the page's. */
function sharedWorker(): Plugin {
  return {
    name: "shared-worker",
    apply: "build",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(JOB_WORKER)) return undefined;
      const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -WORKER_QUERY.length) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

/** Keeps an expert's weights out of the first load. The workshop's sandbox can fetch nothing, so its own build has them. */
function lateWeights(): Plugin {
  return {
    name: "late-weights",
    apply: "build",
    enforce: "pre",
    resolveId(source, importer) {
      if (!source.endsWith("/load-weights.ts")) return undefined;
      return this.resolve(source.replace(/ts$/, "browser.ts"), importer);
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
      const files = [...Object.keys(built), ...copied];
      const parts = Object.fromEntries(groupBy(files, partOf));
      const release = { id: digest.digest("hex").slice(0, 16), parts };
      if (worker?.type === "chunk") worker.code = `const RELEASE=${JSON.stringify(release)};${worker.code}`;
      const assets = parts.app?.filter((file) => file.startsWith("assets/"));
      this.emitFile({ type: "asset", fileName: "parts.json", source: JSON.stringify(assets) });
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
  plugins: [sharedWorker(), lateWeights(), bundledLicences(), offline()],
  define: {
    PYTHON_BYTES: sum(
      PYTHON_FILES.map((file) => statSync(join(import.meta.dirname, "node_modules/pyodide", file)).size),
    ),
  },
  worker: { rolldownOptions: { output: { entryFileNames: fileNameIn("workshop", ".js") } } },
  // The source is React, whose hooks the terminal shares. Preact runs it in a tenth of the bytes.
  resolve: { alias: { react: "preact/compat", "react-dom": "preact/compat" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Preloading adds <link> elements, and a script that does so would fail in the worker, which has no document.
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    reportCompressedSize: false,
    // The editor is one large chunk, which only the workshop loads.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        chunkFileNames: ({ moduleIds }) =>
          fileNameIn(moduleIds.some((id) => id.includes("/web/workshop/")) && "workshop", ".js"),
        assetFileNames: ({ names }) =>
          fileNameIn(names.some((name) => PYTHON_FILES.includes(name)) && "python", "[extname]"),
      },
    },
  },
});
