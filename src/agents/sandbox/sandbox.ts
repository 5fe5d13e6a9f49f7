/** Confines a bot's build and run with bubblewrap. `MemoryWatch` enforces the memory limit that a launch carries. */
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { packagePath } from "../../node/package-files.ts";
import { shellWord, withExec } from "../command-line.ts";
import { canMeasureMemory } from "../memory.ts";
import type { Launch } from "../process-group.ts";
import { mountsFor } from "./mounts.ts";
import { findToolchains, outputOf } from "./toolchains.ts";

/** Where a confined bot finds its files. */
export const CONFINED_FOLDER = "/bot";

export interface Limits {
  readonly memoryMb: number;
  /** Threads count as processes. */
  readonly processes: number;
  /** Caps /tmp, and any one file. */
  readonly filesMb: number;
  readonly canWrite: boolean;
}

export const BUILD_LIMITS: Limits = { memoryMb: 4096, processes: 512, filesMb: 1024, canWrite: true };

export function playLimits(memoryMb: number): Limits {
  return { memoryMb, processes: 64, filesMb: 16, canWrite: false };
}

/** What a runtime needs beside its heap. */
const RUNTIME_MB = 64;
/** The user `nobody`. The kernel does not count root's processes, so root's bots run as this user. */
const NOBODY = "65534";
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const ADVICE =
  "Install bubblewrap 0.8 or later and util-linux, and allow unprivileged user namespaces (on Ubuntu 24.04, with an AppArmor profile for bwrap).";

/** Runtimes size their heaps and threads for the whole machine, and would collect garbage too late, unless they are told. */
function runtimeSettings(memoryMb: number): Record<string, string> {
  const heapMb = Math.max(memoryMb - RUNTIME_MB, Math.floor(memoryMb / 2));
  return {
    NODE_OPTIONS: `--max-old-space-size=${heapMb} --max-semi-space-size=8`,
    // A small young generation leaves room for one large array. The JVM's log would go to standard output.
    JAVA_TOOL_OPTIONS: `-XX:+IgnoreUnrecognizedVMOptions -Xmx${heapMb}m -XX:MaxNewSize=16m -XX:ActiveProcessorCount=2 -Xlog:disable`,
    GOMEMLIMIT: `${heapMb}MiB`,
    GOMAXPROCS: "2",
    OMP_NUM_THREADS: "1",
  };
}

export class Sandbox {
  readonly #isRoot = process.getuid?.() === 0;
  readonly #bwrap: string;
  readonly #mounts: readonly string[];
  readonly #environment: Readonly<Record<string, string>>;

  /** Tries the sandbox, and says why if it does not work here. `secrets` are folders that no bot may see. */
  static open(secrets: readonly string[]): Result<Sandbox> {
    const cannot = (why: string): Result<Sandbox> =>
      refuse("sandbox", `Bots cannot be confined here: ${why}`);
    if (process.platform !== "linux")
      return cannot("that needs Linux, which may be a virtual machine or WSL 2.");
    if (!canMeasureMemory()) return cannot("this kernel was built without CONFIG_PROC_CHILDREN.");
    const [bwrap] = outputOf("command -v bwrap");
    if (!bwrap) return cannot(`there is no program bwrap. ${ADVICE}`);
    const sandbox = new Sandbox(bwrap, secrets);
    const { command } = sandbox.confine("true", "/usr/bin", BUILD_LIMITS);
    const { status, stderr } = spawnSync(command, { shell: true, encoding: "utf8" });
    return status === 0 ? ok(sandbox) : cannot(`${printable(stderr.trim())}. ${ADVICE}`);
  }

  private constructor(bwrap: string, secrets: readonly string[]) {
    const { bins, paths, pythonUserBase } = findToolchains([process.execPath, bwrap]);
    const ownFiles = ["package.json", "dist/library", "dist/typescript"].map(packagePath);
    this.#bwrap = bwrap;
    this.#mounts = [
      ...mountsFor([...paths, ...ownFiles], [".", dataFolder(), ...secrets]),
      // A JavaScript bot can import the library without installing it.
      ...["--dir", "/node_modules", "--symlink", packagePath(""), "/node_modules/rushambo"],
    ];
    this.#environment = {
      PATH: [...bins.filter((bin) => !SYSTEM_PATH.includes(bin)), ...SYSTEM_PATH].join(":"),
      HOME: "/tmp",
      LANG: "C.UTF-8",
      ...(pythonUserBase && { PYTHONUSERBASE: pythonUserBase }),
    };
  }

  /** Gives a copy of a bot's folder to the user that the bot runs as. */
  handOver(folder: string): void {
    if (this.#isRoot) execFileSync("chown", ["-RhP", `${NOBODY}:${NOBODY}`, folder]);
  }

  /** Starts `command` with only `folder` and the toolchains in view. `cwd` is within that folder. */
  confine(
    command: string,
    folder: string,
    { memoryMb, processes, filesMb, canWrite }: Limits,
    cwd = ".",
  ): Launch {
    const fileBytes = filesMb * 2 ** 20;
    const scratch = (path: string): string[] => [
      "--perms",
      "1777",
      "--size",
      `${fileBytes}`,
      "--tmpfs",
      path,
    ];
    const variables = Object.entries({ ...this.#environment, ...runtimeSettings(memoryMb) });
    const words = [
      // With its own --clearenv, bubblewrap would still show the user's variables in /proc/1/environ.
      ...["/usr/bin/env", "-i", ...variables.map((pair) => pair.join("=")), this.#bwrap],
      ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
      ...["--die-with-parent", "--new-session", "--cap-drop", "ALL"],
      ...["--proc", "/proc", "--dev", "/dev", ...scratch("/dev/shm"), "--remount-ro", "/dev"],
      ...[...scratch("/tmp"), ...this.#mounts],
      ...[canWrite ? "--bind" : "--ro-bind", folder, CONFINED_FOLDER, "--remount-ro", "/"],
      // Mount as root, because `nobody` may not be able to read the sources. Then switch to `nobody`.
      ...(this.#isRoot
        ? [
            ...["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
            ...["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"],
            ...[this.#bwrap, "--dev-bind", "/", "/"],
          ]
        : []),
      ...["--unshare-user", "--disable-userns", "--chdir", join(CONFINED_FOLDER, cwd)],
      ...["prlimit", `--nproc=${processes}`, `--fsize=${fileBytes}`, "--core=0"],
      // If the machine runs out of memory before the watch has noticed, the kernel kills a bot first.
      ...["choom", "-n", "1000", "--", "sh", "-c", withExec(command)],
    ];
    return { command: `exec ${words.map(shellWord).join(" ")}`, cwd: folder, memoryMb };
  }
}
