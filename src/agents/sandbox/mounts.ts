/** What a confined bot sees of the file system, as arguments for bubblewrap. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { isFolder } from "../../node/files.ts";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Nothing runs without these, so they stay in view even if the arena is started in one. */
const NEVER_HIDDEN = /^\/usr\/(local|bin|lib|share)$/;
/** What a toolchain needs of /etc. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*)$/;

/** Shows the system's folders and `shown`, read-only. A folder of `secrets` is hidden even if it lies within those. */
export function mountsFor(shown: readonly string[], secrets: readonly string[]): string[] {
  const settings = readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : []));
  const hidden = secrets.filter(isFolder).map((folder) => realpathSync(folder));
  const visibility = new Map([
    ...hidden.filter((path) => !NEVER_HIDDEN.test(path)).map((path) => [path, false] as const),
    ...[...SYSTEM_FOLDERS, ...settings, ...shown].filter(existsSync).map((path) => [path, true] as const),
  ]);
  const isVisible = (path: string): boolean =>
    path !== "/" && (visibility.get(path) ?? isVisible(dirname(path)));
  // Sorting puts each folder before what is in it. A path needs a mount only where it differs from its parent.
  return [...visibility.keys()].sort().flatMap((path) => {
    if (isVisible(path) === isVisible(dirname(path))) return [];
    // Left to itself, bubblewrap makes the folders above a mount readable by their owner alone.
    return isVisible(path)
      ? ["--dir", dirname(path), "--ro-bind", path, path]
      : ["--size", "4096", "--tmpfs", path];
  });
}
