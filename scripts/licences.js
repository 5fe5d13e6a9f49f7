import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A bundler plugin that ships the licence of every package whose code ends up in the bundle.
 * @returns {import("tsdown").Rolldown.Plugin}
 */
export function bundledLicences() {
  return {
    name: "bundled-licences",
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const folders = modules.flatMap(
        (id) => /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [],
      );
      const notices = [...new Set(folders)].sort().map(noticeOf);
      if (notices.length > 0)
        this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: notices.join("\n\n") });
    },
  };
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const {
    name,
    version,
    license,
    homepage = "",
  } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : homepage}`;
}
