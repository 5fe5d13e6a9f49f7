import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A path within this package. This file lies two folders deep, both as source and once bundled. */
export function packagePath(name: string): string {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url));
}

export function readPackageFile(name: string): string {
  return readFileSync(packagePath(name), "utf8")
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n");
}
