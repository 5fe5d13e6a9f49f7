/** What the page and a sandbox say to each other. The page asks, and the sandbox answers each request once. */
import * as z from "zod/mini";
import type { Code } from "../../../client/workshop/versions.ts";
import { MAX_LINE_BYTES } from "../../../core/limits.ts";
import { FORFEIT_REASONS, type SeatMessage } from "../../../core/protocol.ts";

/** The end of standard error that is kept of each move, in characters. */
export const STDERR_KEPT = 4096;

/** The files of Pyodide. */
export type PythonFiles = Readonly<Record<"loader" | "module" | "wasm" | "library", ArrayBuffer>>;

export interface Boot {
  readonly type: "boot";
  /** The scripts of the games that the server has loaded, for looking ahead. */
  readonly games: readonly ArrayBuffer[];
  readonly python?: PythonFiles;
}

export interface Ask {
  readonly type: "ask";
  /** If this is set, a new run of it begins. */
  readonly code?: Code;
  /** All that the program has yet to read, up to a turn. */
  readonly messages: readonly SeatMessage[];
  readonly timeMs: number;
}

const text = (length: number) => z.string().check(z.maxLength(length));

/** A bot can take over its sandbox, so the page checks every answer. */
export const answerShape = z.object({
  move: z.optional(text(MAX_LINE_BYTES)),
  fault: z.optional(
    z.object({ reason: z.enum(FORFEIT_REASONS), detail: text(1000), line: z.optional(z.int()) }),
  ),
  stderr: text(STDERR_KEPT),
  /** Set if the sandbox cannot run another program. */
  isSpent: z.optional(z.boolean()),
});

export type Answer = z.infer<typeof answerShape>;
export type Fault = NonNullable<Answer["fault"]>;
