/** On Linux, sets up Wine with the Node and Python of Windows. Windows and macOS run the tests with their own. */
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { condaFolder, winePath } from "../support/programs.ts";

export const UNDER_WINE = process.platform === "linux";

/** A path as the programs under test know it. */
export function nativePath(path: string): string {
  return UNDER_WINE ? `Z:${path.replaceAll("/", "\\")}` : path;
}

/** The program that starts a program of Windows, and the variables that it needs. */
export function wine(): { program: string; env: Record<string, string> } {
  const programs = condaFolder("win-64", "node.exe", ["--platform", "win-64", "nodejs=22", "python"]);
  const env = {
    WINEPREFIX: join(dirname(programs), "../wine"),
    WINEPATH: nativePath(programs),
    WINEDEBUG: "-all",
    // Otherwise Wine offers to download .NET and a browser, and adds entries to the desktop's menus.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
    // Wine reads the names of files in this encoding.
    LC_ALL: "C.UTF-8",
  };
  return { program: winePath(), env };
}

export function setup(): void {
  if (!UNDER_WINE) return;
  const { program, env } = wine();
  // Node refuses to start on Windows 7, which Wine claims to be.
  const { status } = spawnSync(program, ["winecfg", "-v", "win10"], {
    env: { ...process.env, ...env },
    stdio: "ignore",
  });
  if (status !== 0) throw new Error(`Wine could not set up ${env.WINEPREFIX}.`);
}
