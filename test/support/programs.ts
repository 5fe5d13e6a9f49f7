/** The programs that tests need besides Node. This is Vitest's `globalSetup`, so only one install runs at a time. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

interface Program {
  readonly title: string;
  /** The environment variable that may give its path. */
  readonly setting: string;
  readonly names: readonly string[];
  /** Where to look after PATH. */
  folders?(): string[];
  readonly debianPackage: string;
}

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

const POSTGRES: Program = {
  title: "PostgreSQL",
  setting: "POSTGRES_PATH",
  names: ["postgres"],
  folders: () =>
    (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
      .sort((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  debianPackage: "postgresql",
};

const CHROMIUM: Program = {
  title: "Chromium",
  setting: "CHROMIUM_PATH",
  names: [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "Chromium",
    "Google Chrome",
  ],
  folders: () => ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS`),
  debianPackage: "chromium",
};

const NEEDED: readonly Program[] = [POSTGRES, CHROMIUM];

function find({ setting, names, folders }: Program): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, which does not exist.`);
  const places = [...(process.env.PATH ?? "").split(delimiter), ...(folders?.() ?? [])];
  return chosen || places.flatMap((place) => names.map((name) => join(place, name))).find(existsSync);
}

/** The path of a program. Root gets Debian's installed if there is none; others get the line to run. */
function findOrInstall(program: Program): string {
  const { title, setting, debianPackage } = program;
  if (!find(program) && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    for (const args of [["update"], ["install", "-y", "--no-install-recommends", debianPackage]])
      execFileSync("apt-get", ["-qq", ...args], { env, stdio: ["ignore", 2, 2] });
  }
  const path = find(program);
  if (path) return path;
  throw new Error(
    `The tests need ${title}, on PATH or in ${setting}. Run: sudo apt-get install ${debianPackage}`,
  );
}

export function chromiumPath(): string {
  return findOrInstall(CHROMIUM);
}

/** The folder that holds `postgres`, `initdb` and `pg_ctl`. */
export function postgresFolder(): string {
  return dirname(realpathSync(findOrInstall(POSTGRES)));
}

export function setup(): void {
  for (const program of NEEDED) findOrInstall(program);
}
