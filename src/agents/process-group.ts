/** Runs commands so that they, and whatever they start, end with this process however it ends. */
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { findProgram, singleCommand } from "./windows-program.ts";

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

/**
 * An `.exe` is started without cmd where that is possible. Node has Windows end its own children when it ends, but
 * not theirs.
 */
function spawnOnWindows({ command, cwd }: Launch): ChildProcessWithoutNullStreams {
  // Python would read and write its pipes in the machine's code page.
  const options = { cwd, env: { ...process.env, PYTHONIOENCODING: "utf-8" }, windowsHide: true };
  const single = singleCommand(command);
  const program = single && findProgram(single.name, cwd);
  return program && /\.exe$/i.test(program)
    ? spawn(program, [single.args], { ...options, argv0: `"${program}"`, windowsVerbatimArguments: true })
    : spawn(command, { ...options, shell: true });
}

/** Starts a program as the leader of a process group of its own. */
export function spawnGroup(launch: Launch): ChildProcessWithoutNullStreams {
  if (groups.size === 0) startWatching();
  const { command, cwd } = launch;
  const child = IS_WINDOWS ? spawnOnWindows(launch) : spawn(command, { cwd, shell: true, detached: true });
  const { pid } = child;
  if (pid !== undefined) groups.add(pid);
  groupsChanged();
  // Windows has no groups. It finds descendants only through a living process, and soon gives its id to another.
  child.once("exit", () => (IS_WINDOWS ? forget(pid) : killGroup(pid)));
  return child;
}

function forget(leader: number | undefined): void {
  if (leader !== undefined && groups.delete(leader)) groupsChanged();
}

/** If taskkill is missing or forbidden, at least the leader dies, so that nobody waits for it. */
function killOnWindows(leader: number): void {
  const { status } = spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true });
  if (status !== 0) process.kill(leader, "SIGKILL");
}

/** Kills a group with a signal that cannot be ignored. Only the first call acts, as ids are reused. */
export function killGroup(leader: number | undefined): void {
  if (leader === undefined || !groups.has(leader)) return;
  try {
    if (IS_WINDOWS) killOnWindows(leader);
    else process.kill(-leader, "SIGKILL");
  } catch {
    // The group has exited already.
  }
  forget(leader);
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
