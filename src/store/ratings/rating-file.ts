import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Line } from "../../core/lines.ts";
import { counted, printable, quote } from "../../core/text.ts";
import { causeOf, codeOf, readLimited, writeAtomically } from "../../node/files.ts";
import { TextFile } from "../../node/text-file.ts";
import type { Rating, RatingStore } from "../types.ts";
import { allRatings, findLine, formatLine } from "./lines.ts";
import { withLock } from "./lock.ts";

const FILE_NAME = "rating.txt";

/** The file that was asked for, else `./rating.txt` if there is one, else the data folder's. */
export function ratingPath(asked: string | undefined, dataFolder: string): string {
  return resolve(asked ?? (existsSync(FILE_NAME) ? FILE_NAME : join(dataFolder, FILE_NAME)));
}

/** Ratings in a text file that people also edit. It is read afresh for every change. */
export class RatingFile implements RatingStore {
  readonly file: string;
  readonly #warn: (message: string) => void;
  readonly #readOnly: boolean;
  /** Points that are not in the file. They are tried again with the player's next gain. */
  readonly #unwritten = new Map<string, number>();
  #hasWarned = false;

  constructor(file: string, { warn, readOnly }: { warn: (message: string) => void; readOnly: boolean }) {
    this.file = file;
    this.#warn = warn;
    this.#readOnly = readOnly;
  }

  async read(name: string): Promise<bigint> {
    const own = findLine(this.#loadOrWarn(), name);
    if (own && !own.reading) {
      const line = this.#describe(own.line);
      this.#warn(
        `Cannot read a whole number on ${line}. ${name} plays from 0, and the line is left as it is.`,
      );
    }
    return (own?.reading?.score ?? 0n) + BigInt(this.#unwritten.get(name) ?? 0);
  }

  async list(): Promise<Rating[]> {
    const { ratings, unread } = allRatings(this.#loadOrWarn());
    const [first] = unread;
    if (first) {
      const others = unread.length > 1 ? `, or on ${counted(unread.length - 1, "later line")}` : "";
      this.#warn(`Cannot read a name and a whole number on ${this.#describe(first)}${others}.`);
    }
    return ratings;
  }

  async add(name: string, points: number): Promise<void> {
    const due = points + (this.#unwritten.get(name) ?? 0);
    this.#unwritten.set(name, due);
    if (this.#readOnly) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      // Writing to the real path preserves a symbolic link, and gives every name of the file the same lock.
      const path = existsSync(this.file)
        ? realpathSync(this.file)
        : join(realpathSync(dirname(this.file)), basename(this.file));
      await withLock(path, () => replace(path, withPoints(this.#load(), name, due).toBytes()));
      this.#unwritten.delete(name);
    } catch (error) {
      this.#warnOnce(
        `Cannot write ${printable(this.file)}: ${causeOf(error)}. Play goes on, but ratings are not saved.`,
      );
    }
  }

  #describe({ number, text }: Line): string {
    return `line ${number} of ${printable(this.file)}, ${quote(text)}`;
  }

  #load(): TextFile {
    try {
      return new TextFile(readLimited(this.file));
    } catch (error) {
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return new TextFile(Buffer.alloc(0));
      throw error;
    }
  }

  #loadOrWarn(): TextFile {
    try {
      return this.#load();
    } catch (error) {
      this.#warnOnce(
        `Cannot read ${printable(this.file)}: ${causeOf(error)}. Ratings start at 0, and are not saved.`,
      );
      return new TextFile(Buffer.alloc(0));
    }
  }

  #warnOnce(message: string): void {
    if (!this.#hasWarned) this.#warn(message);
    this.#hasWarned = true;
  }
}

function withPoints(text: TextFile, name: string, points: number): TextFile {
  const own = findLine(text, name);
  if (own?.reading)
    text.replaceLast(own.line, own.reading.written, String(own.reading.score + BigInt(points)));
  else if (!text.append(formatLine({ name, score: BigInt(points) }))) {
    throw new Error(`its encoding, ${text.encoding}, cannot hold the name ${quote(name)}`);
  }
  return text;
}

/** Keeps the file's permissions, and refuses a file that is read-only. */
function replace(path: string, bytes: Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old) accessSync(path, constants.W_OK);
  // The name is always the same, so one that a killed game left is cleared by the next write.
  const temporary = join(dirname(path), `.${basename(path)}.new`);
  writeAtomically(path, bytes, { temporary, mode: old?.mode, flush: true });
}
