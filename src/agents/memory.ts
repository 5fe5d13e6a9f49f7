/**
 * Holds a process and its descendants to a limit on the memory that they really use, as Linux's /proc reports it.
 * The kernel's own limits will not do: they count the address space that Node and Java reserve and never touch.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { sum } from "../core/lists.ts";

const CHECK_MS = 100;
/** What Node and Java print when they reach the size of heap that they were given. */
const HEAP_IS_FULL = /JavaScript heap out of memory|OutOfMemoryError: Java heap space/;

export function canMeasureMemory(): boolean {
  return existsSync(`/proc/self/task/${process.pid}/children`);
}

/** Undefined if the process has just ended, or has closed that file to us. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readProc(path: string): string {
  return attempt(() => readFileSync(`/proc/${path}`, "latin1")) ?? "";
}

function withDescendants(pid: string): string[] {
  const threads = attempt(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const children = threads.flatMap(
    (thread) => readProc(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap(withDescendants)];
}

/** The sum of some fields of a file in /proc, in MiB. */
function total(text: string, ...fields: string[]): number {
  return (
    sum(fields.map((field) => Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(text)?.[1] ?? 0))) / 1024
  );
}

/** Mapped files, such as the runtime's own code, are shared with other bots and do not count. */
function exceeds(pid: number, limitMb: number): boolean {
  const processes = withDescendants(String(pid)).map((id) => {
    const status = readProc(`${id}/status`);
    const peak = total(status, "VmHWM") - total(status, "RssFile");
    return { id, peak, resident: total(status, "RssAnon", "RssShmem", "VmSwap") };
  });
  if (processes.some(({ peak }) => peak > limitMb)) return true;
  if (sum(processes.map(({ resident }) => resident)) <= limitMb) return false;
  // That sum counts twice what a forked process shares with its parent. This one does not, but is slower to read.
  const shares = processes.map(
    ({ id, resident }) =>
      total(readProc(`${id}/smaps_rollup`), "Pss_Anon", "Pss_Shmem", "SwapPss") || resident,
  );
  return sum(shares) > limitMb;
}

export class MemoryWatch {
  readonly #pid: number;
  readonly #limitMb: number;
  readonly #onExcess: () => void;
  readonly #timer = setInterval(() => this.check(), CHECK_MS).unref();

  constructor(pid: number, limitMb: number, onExcess: () => void) {
    this.#pid = pid;
    this.#limitMb = limitMb;
    this.#onExcess = onExcess;
  }

  check(): void {
    if (exceeds(this.#pid, this.#limitMb)) this.#onExcess();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

/** Whether a process's standard error says that its runtime ran out of memory. */
export function tellsOfFullHeap(stderr: Buffer): boolean {
  return HEAP_IS_FULL.test(stderr.toString("latin1"));
}
