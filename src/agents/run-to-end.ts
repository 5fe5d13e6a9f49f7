import { once } from "node:events";
import { done, type Result, refuse } from "../core/result.ts";
import { grouped, printable, shorten } from "../core/text.ts";
import { MemoryWatch } from "./memory.ts";
import { killGroup, type Launch, spawnGroup } from "./process-group.ts";
import { withoutJavaNotice } from "./stderr-tail.ts";

const MAX_SECONDS = 120;
/** A compiler's first error is the one that counts. */
const HEAD_BYTES = 16_384;
const HEAD_LINES = 8;
const LINE_LENGTH = 200;

/** The output from just before its first error, so that warnings do not crowd that out. */
function firstError(output: string): string {
  const lines = withoutJavaNotice(output)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");
  const from = Math.max(0, lines.findIndex((line) => /error\b/i.test(line)) - 1);
  return lines
    .slice(from, from + HEAD_LINES)
    .map((line) => printable(shorten(line.replaceAll("\t", "  "), LINE_LENGTH)))
    .join("\n");
}

/** Runs a command, such as a build, with no input. A refusal holds its first error. It throws if `signal` aborts. */
export async function runToEnd(launch: Launch, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  const child = spawnGroup(launch);
  child.stdin.end();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < HEAD_BYTES) output += text;
    });
  }
  const limits = new AbortController();
  const passed = (limit: string) => (): void => limits.abort(`It took more than the limit of ${limit}.`);
  const timer = setTimeout(passed(`${MAX_SECONDS} seconds`), 1000 * MAX_SECONDS);
  const { memoryMb } = launch;
  const watch =
    memoryMb && child.pid
      ? new MemoryWatch(child.pid, memoryMb, passed(`${grouped(memoryMb)} MB of memory`))
      : undefined;
  try {
    const stopping = AbortSignal.any(signal ? [signal, limits.signal] : [limits.signal]);
    const [status, endedBy] = await once(child, "close", { signal: stopping });
    if (status === 0) return done;
    return refuse("build", firstError(output) || `It ended with ${endedBy ?? `status ${status}`}.`);
  } catch (error) {
    killGroup(child.pid);
    for (const pipe of child.stdio) pipe?.destroy();
    if (limits.signal.aborted) return refuse("build", limits.signal.reason);
    throw error;
  } finally {
    clearTimeout(timer);
    watch?.stop();
  }
}
