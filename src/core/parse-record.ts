import * as z from "zod/mini";
import { checkJsonSize } from "./json-limits.ts";
import { MAX_LINE_VALUES } from "./limits.ts";
import { linesOf } from "./lines.ts";
import { END_REASONS, FORFEIT_REASONS } from "./protocol.ts";
import { type Entry, type Header, type MatchRecord, RECORD_FORMAT } from "./record.ts";
import { ok, type Refusal, type Result, refuse } from "./result.ts";
import { quote } from "./text.ts";

/** Unless npm is silent, `npm start -- export > file` begins the file with such lines. */
export function isNpmBanner(line: string): boolean {
  return line.startsWith("> ");
}

const count = z.int().check(z.nonnegative());
const bySeat = { step: z.optional(count), seat: count };

const headerShape = z.looseObject({
  format: z.literal(RECORD_FORMAT),
  game: z.string(),
  rules: count,
  config: z.unknown(),
  players: z.array(
    z.looseObject({ name: z.string(), level: z.optional(z.string()), bot: z.optional(z.boolean()) }),
  ),
  practice: z.optional(z.boolean()),
  daily: z.optional(z.looseObject({ date: z.iso.date(), late: z.optional(z.boolean()) })),
});

const moveShape = z.object({
  step: count,
  seat: z.union([count, z.literal("chance")]),
  move: z.string(),
  salt: z.optional(z.string()),
});

const faultShape = z.object({
  type: z.enum(["forfeit", "fault"]),
  ...bySeat,
  reason: z.enum(FORFEIT_REASONS),
  detail: z.optional(z.string()),
});

const typedShapes = new Map<unknown, z.ZodMiniType<Entry>>([
  ["seal", z.object({ type: z.literal("seal"), step: count, seat: count, sha256: z.string() })],
  ["hint", z.object({ type: z.literal("hint"), ...bySeat, seat: z._default(count, 0) })],
  ["resign", z.object({ type: z.literal("resign"), ...bySeat })],
  ["forfeit", faultShape],
  ["fault", faultShape],
  ["stderr", z.object({ type: z.literal("stderr"), step: count, seat: count, lines: z.array(z.string()) })],
  [
    "end",
    z.object({
      type: z.literal("end"),
      ranks: z.array(count),
      reason: z.enum(END_REASONS),
      error: z.optional(z.string()),
    }),
  ],
]);

/** The `type` of every entry that this release knows. A move has none. */
export const ENTRY_TYPES: readonly unknown[] = [undefined, ...typedShapes.keys()];

/**
 * Reads the text of a `.jsonl` file. It checks shapes only; replaying checks the moves and reports any `fault`. A byte order
 * mark, any line ends, blank lines, lines of unknown types and npm's banner before the header are all passed over.
 */
export function parseRecord(text: string): Result<MatchRecord> {
  let header: Header | undefined;
  const entries: Entry[] = [];
  const lineNumbers: number[] = [];
  for (const { text: line, number: lineNumber } of linesOf(text)) {
    if (line.trim() === "" || (!header && isNpmBanner(line))) continue;
    if (header) {
      const entry = parseEntry(line);
      if (!entry.ok) return ok({ header, entries, lineNumbers, fault: atLine(lineNumber, entry) });
      if (!entry.value) continue;
      entries.push(entry.value);
    } else {
      const first = parseHeader(line);
      if (!first.ok) return atLine(lineNumber, first);
      header = first.value;
    }
    lineNumbers.push(lineNumber);
  }
  return header ? ok({ header, entries, lineNumbers }) : refuse("record", "The record is empty.");
}

export function atLine(lineNumber: number, { code, message }: Refusal): Refusal {
  return refuse(code, `line ${lineNumber}: ${message}`);
}

function parseHeader(line: string): Result<Header> {
  const object = parseObject(line);
  if (!object.ok) return object;
  const { format } = object.value;
  if (typeof format === "number" && format > RECORD_FORMAT) {
    return refuse("newer", `This record has format ${format}, which needs a newer version of Rushambo.`);
  }
  return checkShape(headerShape, object.value, "a record's header");
}

/** One line after the header; `undefined` if it is of a type that this release does not know. */
function parseEntry(line: string): Result<Entry | undefined> {
  const object = parseObject(line);
  if (!object.ok) return object;
  const { type } = object.value;
  if (type === undefined) return checkShape(moveShape, object.value, "a move");
  const shape = typedShapes.get(type);
  return shape ? checkShape(shape, object.value, `a line of type ${quote(String(type))}`) : ok(undefined);
}

/** One line of JSON Lines. */
export function parseObject(
  line: string,
  maxValues: number = MAX_LINE_VALUES,
): Result<Readonly<Record<string, unknown>>> {
  const size = checkJsonSize(line, maxValues);
  if (!size.ok) return size;
  try {
    const value: unknown = JSON.parse(line.trim());
    if (typeof value === "object" && value !== null && !Array.isArray(value)) {
      return ok(value as Record<string, unknown>);
    }
  } catch {
    // Broken JSON gets the same answer as JSON of the wrong kind.
  }
  return refuse("json", `${quote(line.trim())} is not a whole JSON object. Was it cut short?`);
}

/** `what` names the expected thing in the error message: "This is not <what>". */
export function checkShape<Value>(shape: z.ZodMiniType<Value>, object: unknown, what: string): Result<Value> {
  const checked = shape.safeParse(object);
  if (checked.success) return ok(checked.data);
  const field = checked.error.issues[0]?.path.join(".") ?? "";
  return refuse("record", `This is not ${what}: its ${quote(field)} is missing or wrong.`);
}
