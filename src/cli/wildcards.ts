/** Expands `class/*` on Windows, whose shells leave that to each program. */

const WILDCARD = /[*?]/;

async function pathsMatching(pattern: string): Promise<string[]> {
  const { glob } = await import("glob");
  // Only * and ? are wildcards on Windows, where a name may well have brackets.
  const paths = await glob(pattern.replaceAll("[", "[[]"), {
    windowsPathsNoEscape: true,
    nobrace: true,
    noext: true,
    // `./hard` is a folder, but `hard` is a level.
    dotRelative: /^\.[/\\]/.test(pattern),
  });
  return paths.sort();
}

/** As in a Unix shell, an argument that matches nothing stays as it is. It may be a command line. */
export async function expandWildcards(
  args: readonly string[],
  platform = process.platform,
): Promise<string[]> {
  const expanded = await Promise.all(
    args.map(async (arg) => {
      const paths = platform === "win32" && WILDCARD.test(arg) ? await pathsMatching(arg) : [];
      return paths.length > 0 ? paths : arg;
    }),
  );
  return expanded.flat();
}
