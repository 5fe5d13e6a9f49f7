/** The programs that the system and Wine tests need. A `globalSetup` installs them, so only one install runs at a time. */

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listOf } from "../../src/core/text.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

interface Program {
  readonly title: string;
  /** The environment variable that may give its path. */
  readonly setting?: string;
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
  // The headless shell has no windows or toolbars to draw, and takes little more than half the time.
  names: [
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "Chromium",
    "Google Chrome",
  ],
  folders: () => ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS`),
  debianPackage: "chromium-headless-shell",
};

const FIREFOX: Program = {
  title: "Firefox",
  setting: "FIREFOX_PATH",
  names: ["firefox-esr", "firefox"],
  folders: () => ["/Applications/Firefox.app/Contents/MacOS"],
  debianPackage: "firefox-esr",
};

const WEBKIT_DRIVER: Program = {
  title: "WebKitGTK's driver",
  setting: "WEBKIT_DRIVER_PATH",
  names: ["WebKitWebDriver"],
  debianPackage: "webkit2gtk-driver",
};

/** WebKitGTK has no headless mode, and so needs a display. */
const XVFB: Program = { title: "Xvfb", names: ["Xvfb"], debianPackage: "xvfb" };

const PYTHON: Program = { title: "Python 3", names: ["python3"], debianPackage: "python3" };
const C_COMPILER: Program = { title: "a C compiler", names: ["cc"], debianPackage: "build-essential" };
const OPENSSL: Program = { title: "OpenSSL", names: ["openssl"], debianPackage: "openssl" };
const CADDY: Program = { title: "Caddy", names: ["caddy"], debianPackage: "caddy" };
const BUBBLEWRAP: Program = { title: "bubblewrap", names: ["bwrap"], debianPackage: "bubblewrap" };
const PRLIMIT: Program = { title: "prlimit", names: ["prlimit"], debianPackage: "util-linux" };
const JDK: Program = { title: "a JDK", names: ["javac"], debianPackage: "default-jdk-headless" };
const WINE: Program = {
  title: "Wine",
  names: ["wine64"],
  folders: () => ["/usr/lib/wine"],
  debianPackage: "wine64",
};

function find({ setting, names, folders }: Program): string | undefined {
  const chosen = setting && process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, which does not exist.`);
  const places = [...(process.env.PATH ?? "").split(delimiter), ...(folders?.() ?? [])];
  return chosen || places.flatMap((place) => names.map((name) => join(place, name))).find(existsSync);
}

/** Installs those that are missing, as root or through passwordless sudo. Anyone else gets the line to run. */
function provide(programs: readonly Program[]): void {
  const missing = programs.filter((program) => !find(program));
  if (missing.length === 0) return;
  const packages = missing.map(({ debianPackage }) => debianPackage);
  const install = `apt-get -qq update && apt-get -qq install -y --no-install-recommends ${packages.join(" ")}`;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && spawnSync("sudo", ["-n", "true"]).status !== 0) {
    const titles = missing.map(({ title, setting }) =>
      setting ? `${title} (on PATH or in ${setting})` : title,
    );
    throw new Error(`These tests need ${listOf(titles)}. On Debian, run:\nsudo sh -c '${install}'`);
  }
  // sudo drops the caller's environment, so `env` sets the variable.
  const args = ["DEBIAN_FRONTEND=noninteractive", "sh", "-c", install];
  execFileSync(isRoot ? "env" : "sudo", isRoot ? args : ["-n", "env", ...args], { stdio: ["ignore", 2, 2] });
}

function pathOf(program: Program): string {
  provide([program]);
  const path = find(program);
  if (!path) throw new Error(`${program.title} was installed, but cannot be found.`);
  return path;
}

export function chromiumPath(): string {
  return pathOf(CHROMIUM);
}

export function firefoxPath(): string {
  return pathOf(FIREFOX);
}

export function caddyPath(): string {
  return pathOf(CADDY);
}

export function opensslPath(): string {
  return pathOf(OPENSSL);
}

export function webKitPaths(): { driver: string; xvfb: string } {
  return { driver: pathOf(WEBKIT_DRIVER), xvfb: pathOf(XVFB) };
}

export function winePath(): string {
  return pathOf(WINE);
}

/** The folder that holds `postgres`, `initdb` and `pg_ctl`. */
export function postgresFolder(): string {
  return dirname(realpathSync(pathOf(POSTGRES)));
}

/** The first two are runtimes that lie outside /usr, and whose Node needs a libnode. */
const CONDA_ENVIRONMENTS: Record<string, string[]> = {
  "node-22": ["nodejs=22"],
  "node-24": ["nodejs=24", "python", "numpy"],
  python: ["python=3.12", "ruff", "mypy", "pytest", "gymnasium", "pip", "setuptools"],
};

/** An environment from conda-forge. It is installed unless it has the file `proof` already. */
export function condaFolder(name: string, proof: string, wanted: readonly string[]): string {
  const folder = join(ROOT, "node_modules/.cache/conda", name);
  const args = ["create", "-q", "-y", "-p", folder, "--override-channels", "-c", "conda-forge"];
  if (!existsSync(join(folder, proof))) {
    const micromamba = find({ title: "micromamba", names: ["micromamba"], debianPackage: "" });
    if (!micromamba)
      throw new Error("These tests need micromamba on PATH: see https://mamba.readthedocs.io.");
    execFileSync(micromamba, [...args, ...wanted], { stdio: ["ignore", 2, 2] });
  }
  return folder;
}

export function condaBin(name: string): string {
  return join(
    condaFolder(name, name === "python" ? "bin/pytest" : "bin/node", CONDA_ENVIRONMENTS[name] ?? []),
    "bin",
  );
}

export function setup(): void {
  provide([
    POSTGRES,
    OPENSSL,
    CADDY,
    CHROMIUM,
    FIREFOX,
    WEBKIT_DRIVER,
    XVFB,
    PYTHON,
    C_COMPILER,
    BUBBLEWRAP,
    PRLIMIT,
    JDK,
  ]);
  condaBin("python");
}
