/** Confines a bot's build and run with bubblewrap, and caps their memory and processes with prlimit. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import { isFolder } from "../../node/files.ts";
import { packagePath } from "../../node/package-files.ts";
import { shellWord, withExec } from "../command-line.ts";

/** Where a confined bot finds its files. */
export const CONFINED_FOLDER = "/bot";

const MIB = 1024 * 1024;
/** Memory is for each process, and threads count as processes. `files` caps /tmp, and any one file. */
const LIMITS = {
  build: { memory: 4096 * MIB, processes: 512, files: 1024 * MIB },
  run: { memory: 512 * MIB, processes: 64, files: 16 * MIB },
} as const;

/** The user `nobody`. The kernel does not count root's processes, so root's bots run as this user. */
const NOBODY = "65534";
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
/** What a toolchain needs of /etc. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*)$/;

/** A toolchain may lie outside /usr. Each script prints its folder, of which only the listed parts are shown. */
const TOOLCHAINS = [
  { script: "python3 -I -c 'import sys; print(sys.base_prefix)'", parts: ["bin", "lib"] },
  { script: "rustc --print sysroot", parts: ["bin", "lib", "libexec"] },
  { script: "go env GOROOT", parts: ["bin", "pkg", "src", "go.env", "VERSION"] },
  {
    script: 'j=$(command -v java) && dirname "$(dirname "$(readlink -f "$j")")"',
    parts: ["bin", "lib", "conf"],
  },
];

const ADVICE =
  "Install bubblewrap 0.8 or later and util-linux, and allow unprivileged user namespaces (on Ubuntu 24.04, with an AppArmor profile for bwrap). Or leave out --sandbox, and run the bots in a virtual machine.";

function findToolchains(): { bins: string[]; paths: string[] } {
  const found = TOOLCHAINS.flatMap(({ script, parts }) => {
    const { status, stdout } = spawnSync(script, { shell: true, encoding: "utf8" });
    const root = status === 0 ? stdout.trim() : "/usr";
    return root === "/usr" ? [] : [{ root, parts }];
  });
  return {
    bins: [dirname(process.execPath), ...found.map(({ root }) => join(root, "bin"))],
    paths: [
      process.execPath,
      ...["package.json", "dist/library", "dist/typescript"].map(packagePath),
      ...found.flatMap(({ root, parts }) => parts.map((part) => join(root, part))),
    ],
  };
}

/** Left to itself, bubblewrap makes the folders above a mount readable by their owner alone. */
function showReadOnly(path: string): string[] {
  return ["--dir", dirname(path), "--ro-bind", path, path];
}

export class Sandbox {
  readonly #isRoot = process.getuid?.() === 0;
  readonly #mounts: readonly string[];
  readonly #environment: readonly string[];

  /**
   * Tries the sandbox, and refuses if it does not work here. `secrets` are folders that no bot may see,
   * which matters only if they lie within the system's.
   */
  static open(secrets: readonly string[]): Result<Sandbox> {
    const cannot = (why: string): Result<Sandbox> => refuse("sandbox", `--sandbox cannot work here: ${why}`);
    if (process.platform !== "linux")
      return cannot("it needs Linux. Run the arena in a Linux virtual machine, or on Windows in WSL 2.");
    const sandbox = new Sandbox(secrets);
    const trial = sandbox.confine("run", "true", "/usr/bin");
    const { status, stderr } = spawnSync(trial, { shell: true, encoding: "utf8" });
    return status === 0 ? ok(sandbox) : cannot(`${printable(stderr.trim())}. ${ADVICE}`);
  }

  private constructor(secrets: readonly string[]) {
    const { bins, paths } = findToolchains();
    const settings = readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : []));
    const hidden = secrets
      .filter(isFolder)
      .map((folder) => realpathSync(folder))
      .filter((folder) => /^\/usr\/(?!(local|bin|lib|share)$)/.test(folder));
    const isInView = (path: string): boolean =>
      path.startsWith("/usr/") && !hidden.some((folder) => path.startsWith(`${folder}/`));
    this.#mounts = [
      ...[...SYSTEM_FOLDERS, ...settings].filter(existsSync).flatMap(showReadOnly),
      ...[...new Set(hidden)].sort().flatMap((folder) => ["--size", "4096", "--tmpfs", folder]),
      ...paths.filter((path) => existsSync(path) && !isInView(path)).flatMap(showReadOnly),
    ];
    const variables = {
      PATH: [...bins, ...SYSTEM_PATH].join(":"),
      HOME: "/tmp",
      LANG: "C.UTF-8",
      // These would otherwise start a thread for each core.
      GOMAXPROCS: "2",
      OMP_NUM_THREADS: "1",
    };
    this.#environment = ["--clearenv", ...Object.entries(variables).flatMap((pair) => ["--setenv", ...pair])];
  }

  /** Gives a copy of a bot's folder to the user that the bot runs as. */
  handOver(folder: string): void {
    if (this.#isRoot) execFileSync("chown", ["-RhP", `${NOBODY}:${NOBODY}`, folder]);
  }

  /** A command line that runs `command` with only `folder` and the toolchains in view. Only a build may write there. */
  confine(purpose: keyof typeof LIMITS, command: string, folder: string): string {
    const { memory, processes, files } = LIMITS[purpose];
    const asOwnUser = ["--unshare-user", "--disable-userns"];
    const words = [
      ...[
        "bwrap",
        "--unshare-pid",
        "--unshare-net",
        "--unshare-ipc",
        "--unshare-uts",
        "--unshare-cgroup-try",
      ],
      ...["--die-with-parent", "--new-session", "--cap-drop", "ALL", ...this.#environment],
      ...["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
      ...["--perms", "1777", "--size", `${files}`, "--tmpfs", "/tmp", ...this.#mounts],
      ...[purpose === "build" ? "--bind" : "--ro-bind", folder, CONFINED_FOLDER, "--remount-ro", "/"],
      // Root makes the mounts, as `nobody` may not reach their sources, and then steps down.
      ...(this.#isRoot
        ? [
            ...["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
            ...["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"],
            ...["bwrap", "--dev-bind", "/", "/"],
          ]
        : []),
      ...[...asOwnUser, "--chdir", CONFINED_FOLDER],
      ...["prlimit", `--data=${memory}`, `--nproc=${processes}`, `--fsize=${files}`, "--core=0"],
      ...["sh", "-c", withExec(command)],
    ];
    return `exec ${words.map(shellWord).join(" ")}`;
  }
}
