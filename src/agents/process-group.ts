/** Runs commands so that they, and whatever they start, end with this process however it ends. */
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

export const IS_WINDOWS = process.platform === "win32";

/**
 * No code of ours runs after `kill -9`, but our pipes close. The watchdog is sent the list of live groups
 * at each change, and kills those on the last list when its input ends.
 */
const WATCHDOG_SCRIPT = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

const groups = new Set<number>();
let watchdog: ChildProcess | undefined;

/** How to start a program: a line for the system's shell, and its working directory if that is not ours. */
export interface Launch {
  readonly command: string;
  readonly cwd?: string;
  /** For a confined program, the memory that it may use. */
  readonly memoryMb?: number;
}

/** Starts a program as the leader of a process group of its own. */
export function spawnGroup({ command, cwd }: Launch): ChildProcessWithoutNullStreams {
  if (groups.size === 0) startWatching();
  const child = spawn(command, { cwd, shell: true, detached: !IS_WINDOWS, windowsHide: true });
  if (child.pid !== undefined) groups.add(child.pid);
  groupsChanged();
  child.once("exit", () => killGroup(child.pid));
  return child;
}

/** Kills a group with a signal that cannot be ignored. Only the first call acts, as ids are reused. */
export function killGroup(leader: number | undefined): void {
  if (leader === undefined || !groups.delete(leader)) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true });
    else process.kill(-leader, "SIGKILL");
  } catch {
    // The group has exited already.
  }
  groupsChanged();
}

function killAll(): void {
  for (const leader of groups) killGroup(leader);
}

function startWatching(): void {
  process.on("exit", killAll);
  if (IS_WINDOWS) return;
  watchdog = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // The watchdog is only a last resort, so its errors are ignored.
  watchdog.on("error", () => {}).stdin?.on("error", () => {});
}

function groupsChanged(): void {
  if (groups.size > 0) watchdog?.stdin?.write(`${[...groups].map((leader) => -leader).join(" ")}\n`);
  else {
    process.off("exit", killAll);
    watchdog?.kill("SIGKILL");
  }
}
