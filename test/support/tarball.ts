import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, User } from "./command.ts";

/** A user whose command is the tarball of `npm pack`, unpacked in their empty folder with only its declared dependencies. */
export function installTarball() {
  const user = new User();
  const { folder, env } = user;
  const run = (file: string, args: string[], input = "") =>
    execFileSync(file, args, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
  const [{ filename, files }] = JSON.parse(run("npm", ["pack", ROOT, "--json", "--ignore-scripts"]));
  const installed = join(folder, "node_modules/rushambo");
  mkdirSync(installed, { recursive: true });
  run("tar", ["-xzf", filename, "-C", installed, "--strip-components=1"]);
  const { bin, dependencies, optionalDependencies } = JSON.parse(
    readFileSync(join(installed, "package.json"), "utf8"),
  );
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), link);
  }
  user.command = join(installed, bin.rushambo);
  return { user, run, files: files.map(({ path }) => path) as string[] };
}
