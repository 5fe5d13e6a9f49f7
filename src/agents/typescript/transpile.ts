import { transform } from "sucrase";

const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\b)|^(for |(const|let) .*= )?await\b|\bimport\.meta\b/m;

/** TypeScript as JavaScript, with each line where it was. Types are not checked. */
export function transpile(
  source: string,
  filePath: string,
): { format: "module" | "commonjs"; source: string } {
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true, filePath });
  const isCommonJs = /\brequire\(|\bmodule\.exports\b/.test(code);
  if (isCommonJs && !MODULE_SYNTAX.test(code)) return { format: "commonjs", source: code };
  // A module that mixes both ways of importing works under `tsc`, so it gets a `require` here too.
  const requires =
    isCommonJs && !/\bcreateRequire\b/.test(code)
      ? 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);'
      : "";
  return { format: "module", source: requires + code.replace(/^#!/, "//") };
}
