import type { RefusalCode } from "./refusal-codes.ts";

/** Why something was refused: a `code` for programs and a `message` for people. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

/** The answer to input that may be invalid. Exceptions are kept for bugs and for I/O failures. */
export type Result<Value = void> = { readonly ok: true; readonly value: Value } | Refusal;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** Success with nothing to report. */
export const done: Result = ok(undefined);

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** A refusal, thrown. Its message is fit to show to a person as it stands. */
export class Refused extends Error {
  readonly code: RefusalCode;

  constructor({ code, message }: Pick<Refusal, "code" | "message">) {
    super(message);
    this.code = code;
  }
}

/** The value of a result. A refusal is thrown. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refused(result);
  return result.value;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
