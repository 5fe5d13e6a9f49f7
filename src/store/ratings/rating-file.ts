import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Line } from "../../core/lines.ts";
import { counted, printable, quote } from "../../core/text.ts";
import { causeOf, codeOf, readLimited, writeAtomically } from "../../node/files.ts";
import { TextFile } from "../../node/text-file.ts";
import type { Rating, RatingStore } from "../types.ts";
import { withLock } from "./lock.ts";
import { allRatings, appendRatings, findLine } from "./rating-list.ts";

const FILE_NAME = "rating.txt";
/** How long to wait for another game's lock. After a failure the wait is short, so that no throw waits long again. */
const LOCK_WAIT_MS = 20_000;
const RETRY_WAIT_MS = 200;

/** The file that was asked for, else `./rating.txt` if there is one, else the data folder's. */
export function ratingPath(asked: string | undefined, dataFolder: string): string {
  return resolve(asked ?? (existsSync(FILE_NAME) ? FILE_NAME : join(dataFolder, FILE_NAME)));
}

/** Ratings in a text file that people also edit. It is read afresh for every change. */
export class RatingFile implements RatingStore {
  readonly file: string;
  readonly #warn: (message: string) => void;
  readonly #readOnly: boolean;
  /** Points that are not in the file. They are tried again at each `flush`. */
  readonly #unwritten = new Map<string, bigint>();
  /** The players who have been told that their line cannot be read. */
  readonly #told = new Set<string>();
  #hasFailed = false;
  #hasWarned = false;

  constructor(file: string, { warn, readOnly }: { warn: (message: string) => void; readOnly: boolean }) {
    this.file = file;
    this.#warn = warn;
    this.#readOnly = readOnly;
  }

  async read(name: string): Promise<bigint> {
    const own = findLine(this.#loadOrWarn(), name);
    if (own && !own.reading) this.#warnOfLine(name, own.line);
    return (own?.reading?.score ?? 0n) + (this.#unwritten.get(name) ?? 0n);
  }

  async list(): Promise<Rating[]> {
    const { ratings, firstUnread, unread } = allRatings(this.#loadOrWarn());
    if (firstUnread) {
      const others = unread > 1 ? `, or on ${counted(unread - 1, "later line")}` : "";
      this.#warn(`Cannot read a name and a whole number on ${this.#describe(firstUnread)}${others}.`);
    }
    return ratings;
  }

  add(name: string, points: number | bigint): Promise<void> {
    this.#unwritten.set(name, BigInt(points) + (this.#unwritten.get(name) ?? 0n));
    return this.flush();
  }

  /** If the file cannot take them all, they are tried one by one. */
  async addPeople(ratings: readonly Rating[]): Promise<void> {
    let left = ratings;
    await this.#change(ratings.length > 0, (path) => {
      const text = this.#load();
      if (!appendRatings(text, ratings)) return;
      replace(path, text.toBytes());
      left = [];
    });
    for (const { name, score } of left) this.#unwritten.set(name, score);
    return this.flush();
  }

  flush(): Promise<void> {
    return this.#change(this.#unwritten.size > 0, (path) => {
      for (const [name, points] of this.#unwritten) this.#write(path, name, points);
    });
  }

  /** Runs `write` under the file's lock. */
  async #change(isNeeded: boolean, write: (path: string) => void): Promise<void> {
    if (this.#readOnly || !isNeeded) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      // Writing to the real path preserves a symbolic link, and gives every name of the file the same lock.
      const path = existsSync(this.file)
        ? realpathSync(this.file)
        : join(realpathSync(dirname(this.file)), basename(this.file));
      await withLock(path, this.#hasFailed ? RETRY_WAIT_MS : LOCK_WAIT_MS, () => write(path));
      this.#hasFailed = false;
    } catch (error) {
      this.#hasFailed = true;
      this.#warnOfWrite(causeOf(error));
    }
  }

  /** Points that have no safe place in the file wait until it is mended. */
  #write(path: string, name: string, points: bigint): void {
    const text = this.#load();
    const own = findLine(text, name);
    if (own?.reading) {
      const { start, end, score } = own.reading;
      text.replace(own.line, start, end, String(score + points));
    } else if (own) {
      this.#warnOfLine(name, own.line);
      return;
    } else if (!appendRatings(text, [{ name, score: points }])) {
      this.#warnOfWrite(`its encoding, ${text.encoding}, cannot hold the name ${quote(name)}`);
      return;
    }
    replace(path, text.toBytes());
    this.#unwritten.delete(name);
  }

  #warnOfLine(name: string, line: Line): void {
    if (this.#told.has(name)) return;
    this.#told.add(name);
    this.#warn(
      `Cannot read one whole number for ${name} on ${this.#describe(line)}. ${name} plays from 0, and the file is left as it is. Mend that line, or add one with just the name and a score.`,
    );
  }

  #warnOfWrite(cause: string): void {
    this.#warnOnce(
      `Cannot write ${printable(this.file)}: ${cause}. Play goes on, but ratings are not saved.`,
    );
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

/** Keeps the file's permissions, and refuses a file that is read-only. */
function replace(path: string, bytes: Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old) accessSync(path, constants.W_OK);
  // The name is always the same, so one that a killed game left is cleared by the next write.
  const temporary = join(dirname(path), `.${basename(path)}.new`);
  writeAtomically(path, bytes, { temporary, mode: old?.mode, flush: true });
}
