import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT, User } from "./command.ts";
import { perFile } from "./per-file.ts";

/** The tarball is packed and unpacked once for a file's tests. */
const unpacked = perFile(
  async () => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "rushambo-")));
    const run = (file: string, args: string[]) =>
      execFileSync(file, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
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
    return {
      folder,
      command: join(installed, bin.rushambo),
      files: files.map(({ path }) => path) as string[],
    };
  },
  ({ folder }) => rmSync(folder, { recursive: true, force: true }),
);

/** A user whose command is the tarball of `npm pack`, installed in their empty folder with only its declared dependencies. */
export async function installTarball() {
  const { folder: shared, command, files } = await unpacked();
  const user = new User();
  const { folder, env } = user;
  const run = (file: string, args: string[], input = "") =>
    execFileSync(file, args, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
  symlinkSync(join(shared, "node_modules"), join(folder, "node_modules"));
  user.command = command;
  return { user, run, files };
}
