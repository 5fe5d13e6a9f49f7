// Makes a checkout ready to run: installs what is missing and builds what is stale.
// It is JavaScript because it runs before there is a compiler. Its children get no standard input and
// write only to standard error, so a game that is piped through `npm start` loses and gains nothing.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const BUILT = "node_modules/.rushambo-built";
const SOURCES = [
  "src",
  "starters",
  "package.json",
  "package-lock.json",
  "gamerule.txt",
  "tsdown.config.ts",
  "vite.config.ts",
  "vite.league-site.config.ts",
];

/**
 * When a file, or anything in a folder, last changed; 0 if it does not exist.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changed(join(path, name))));
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Setting up failed at: ${command}`);
  process.exit(1);
}

// As the `prepare` script it runs within an install, which has normally brought the tools already.
// A global install of a git URL has not (npm/cli#8440).
const hasTools = existsSync(join(root, "node_modules/tsdown"));
const lockIsNewer = changed("package-lock.json") > changed("node_modules/.package-lock.json");
if (!hasTools || (lockIsNewer && !process.argv.includes("--prepare"))) {
  console.error("Installing Rushambo's tools (once)...");
  run(
    "npm ci --include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund --loglevel=error",
  );
}

const isStale = !existsSync(join(root, "dist")) || Math.max(...SOURCES.map(changed)) > changed(BUILT);
if (isStale || process.argv.includes("--rebuild")) {
  console.error("Building Rushambo...");
  rmSync(join(root, BUILT), { force: true });
  run("npm run --silent --global=false compile");
  writeFileSync(join(root, BUILT), "");
}
